#include "search/region.h"

#include "base/sort.h"
#include <math.h>

void gs_normalise_limits(const double *spacing, gs_int dimensions, double *limits, gs_int count)
{
    for (double *row = limits; count-- > 0; row += dimensions + 1) {
        double length = 0;
        for (gs_int p = 0; p < dimensions; p++)
            length = hypot(length, row[p] * spacing[p]);
        for (gs_int p = 0; length > 0 && p <= dimensions; p++)
            row[p] /= length;
    }
}

double gs_limit_excess(const gs_region *region, gs_int k, const double *x)
{
    const double *row = gs_limit_row(region, k);
    double excess = -row[region->dimensions];
    for (gs_int p = 0; p < region->dimensions; p++)
        excess += row[p] * x[p];
    return excess;
}

double gs_trespass(const gs_region *region, const double *x)
{
    double worst = 0;
    for (gs_int k = 0; k < region->limit_count; k++) {
        const double excess = gs_limit_excess(region, k, x);
        worst = fmax(worst, k < region->equality_count ? fabs(excess) : excess);
    }
    return worst;
}

/* The reach is the diagonal of a cell of the grid: twice what the farthest point of a full grid
 * needs, which leaves room for scattered samples and shuts out holes. */
double gs_straying(const gs_region *region, const double *x, double *gradient)
{
    const gs_int n = region->dimensions;
    gs_int nearest;
    double squared;
    for (gs_int p = 0; p < n; p++)
        gradient[p] = x[p] / region->spacing[p];
    gs_nearest(region->samples, gradient, 1, &nearest, &squared);
    const double distance = sqrt(squared);
    for (gs_int p = 0; p < n; p++)
        gradient[p] = (gradient[p] - region->samples.x[nearest * n + p]) /
                      (region->spacing[p] * fmax(distance, 1e-9));
    return distance - sqrt((double)n);
}

double gs_region_distance(const gs_region *region, const double *a, const double *b)
{
    double sum = 0;
    for (gs_int p = 0; p < region->dimensions; p++)
        sum += pow((a[p] - b[p]) / region->spacing[p], 2);
    return sqrt(sum);
}

/* Nine in ten gaps between a parameter's values are no wider than this. Also finds its range. */
static double wide_gap(gs_points samples, gs_int p, double *values, double *range)
{
    for (gs_int i = 0; i < samples.count; i++)
        values[i] = samples.x[i * samples.dimensions + p];
    gs_sort(values, samples.count);
    *range = values[samples.count - 1] - values[0];
    gs_int gaps = 0;
    for (gs_int i = 0; i + 1 < samples.count; i++)
        if (values[i + 1] - values[i] > 1e-6 * *range)
            values[gaps++] = values[i + 1] - values[i];
    gs_sort(values, gaps);
    return gaps ? values[(gaps - 1) * 9 / 10] : 1;
}

/* Scattered samples have tiny gaps in every parameter, yet they fill only so many cells. The
 * finest spacings are widened until the cells are not many more than the samples. */
bool gs_sample_spacing(gs_context *ctx, gs_points samples, double *spacing)
{
    const gs_int n = samples.dimensions;
    double *values = GS_NEW(ctx, double, samples.count), *range = GS_NEW(ctx, double, n);
    if (!gs_ok(ctx))
        return false;
    for (gs_int p = 0; p < n; p++)
        spacing[p] = wide_gap(samples, p, values, &range[p]);
    for (double most_cells = (double)samples.count;; most_cells *= 0.95) {
        double cells = 1;
        for (gs_int p = 0; p < n; p++) {
            spacing[p] = fmax(spacing[p], range[p] / fmax(most_cells, 1));
            cells *= fmax(1, range[p] / spacing[p]);
        }
        if (!(cells > 1.5 * (double)samples.count) || most_cells < 1)
            return true;
    }
}

/* Two parameters, scaled to the unit square and mirrored so that the corner in question is 0. */
typedef struct {
    gs_points samples;
    gs_int parameter[2];
    double origin[2], gain[2];
    double *limits;
    gs_int room;
} corner;

typedef struct {
    double u, v;
} spot;

static spot spot_of(const corner *c, gs_int i)
{
    const double *x = c->samples.x + i * c->samples.dimensions;
    return (spot){(x[c->parameter[0]] - c->origin[0]) * c->gain[0],
                  (x[c->parameter[1]] - c->origin[1]) * c->gain[1]};
}

/* The sample that comes first along a direction, and how far along it lies. */
static spot first_along(const corner *c, spot direction, double *depth)
{
    spot first = {0};
    *depth = INFINITY;
    for (gs_int i = 0; i < c->samples.count; i++) {
        const spot s = spot_of(c, i);
        const double along = s.u * direction.u + s.v * direction.v;
        if (along < *depth) {
            *depth = along;
            first = s;
        }
    }
    return first;
}

/* Quickhull between two points of the hull. An edge counts if it cuts deeper than chance would. */
static void fence_between(corner *c, spot a, spot b)
{
    const double length = hypot(b.u - a.u, b.v - a.v), chance = 3 / sqrt((double)c->samples.count);
    const spot normal = {(a.v - b.v) / length, (b.u - a.u) / length};
    const double chord = a.u * normal.u + a.v * normal.v;
    double depth;
    if (!(chord > chance) || length < 0.05 || c->room == 0)
        return;
    const spot outermost = first_along(c, normal, &depth);
    if (depth < chord - 0.01) {
        fence_between(c, a, outermost);
        fence_between(c, outermost, b);
        return;
    }
    double *bound = c->limits + c->samples.dimensions;
    *bound = -depth;
    for (int k = 0; k < 2; k++) {
        c->limits[c->parameter[k]] = -(k ? normal.v : normal.u) * c->gain[k];
        *bound += c->limits[c->parameter[k]] * c->origin[k];
    }
    c->limits = bound + 1;
    c->room--;
}

gs_int gs_fence_samples(gs_context *ctx, gs_points samples, double *limits, gs_int most)
{
    const gs_int n = samples.dimensions;
    double *ends = GS_NEW(ctx, double, 2 * n), depth;
    for (gs_int k = 0; ends && k < samples.count * n; k++) {
        double *pair = ends + 2 * (k % n);
        pair[0] = k < n ? samples.x[k] : GS_MIN(pair[0], samples.x[k]);
        pair[1] = k < n ? samples.x[k] : GS_MAX(pair[1], samples.x[k]);
    }
    corner c = {samples, .limits = limits, .room = most};
    /* An index into `ends` names a parameter and one of its two ends. */
    for (gs_int i = 0; i < 2 * n && gs_carry_on(ctx); i++)
        for (gs_int j = (i | 1) + 1; j < 2 * n; j++) {
            c = (corner){samples,
                         {i / 2, j / 2},
                         {ends[i], ends[j]},
                         {1 / (ends[i ^ 1] - ends[i]), 1 / (ends[j ^ 1] - ends[j])},
                         c.limits,
                         c.room};
            if (isfinite(c.gain[0] + c.gain[1]))
                fence_between(&c, first_along(&c, (spot){1, 1e-6}, &depth),
                              first_along(&c, (spot){1e-6, 1}, &depth));
        }
    return most - c.room;
}
