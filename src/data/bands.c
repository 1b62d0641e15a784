#include "data/bands.h"

#include "base/cubic.h"

#include <math.h>

static double cubic(gs_curve c, gs_int interval, double position, bool slope)
{
    const gs_stencil s = gs_stencil_in(c.axis, c.count, interval, position);
    return gs_stencil_sum(&s, slope ? s.slope : s.weight, c.y);
}

/* Where an interval's cubic, or its slope, equals the level; NaN if its ends lie on one side.
 * False position, with the Illinois rule. */
static double solve_in(gs_curve c, gs_int interval, bool slope, double level)
{
    double a = c.axis[interval], b = c.axis[interval + 1];
    double at_a = cubic(c, interval, a, slope) - level, at_b = cubic(c, interval, b, slope) - level;
    const double enough = 1e-7 * fabs(at_a - at_b);
    if (!(at_a * at_b <= 0))
        return NAN;
    for (int step = 0; step < 30 && fabs(at_b) > enough; step++) {
        const double x = (a * at_b - b * at_a) / (at_b - at_a);
        const double at_x = cubic(c, interval, x, slope) - level;
        if (at_x * at_b < 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = x;
        at_b = at_x;
    }
    return b;
}

/* The last sample, going that way, that is not under the level. */
static gs_int last_above(gs_curve c, gs_int sample, gs_int way, double level)
{
    while (sample + way >= 0 && sample + way < c.count && c.y[sample + way] >= level)
        sample += way;
    return sample;
}

gs_band gs_band_at(gs_curve c, gs_int sample, double share)
{
    gs_band band = {c.axis[sample], c.y[sample]};
    /* A cubic would put a false bump on a flat top. */
    const bool is_flat =
        sample + 2 < c.count && c.y[sample + 1] == band.height && c.y[sample + 2] == band.height;
    for (gs_int j = GS_MAX(sample - 1, 0); !is_flat && j <= GS_MIN(sample, c.count - 2); j++) {
        const double top = solve_in(c, j, true, 0), height = cubic(c, j, top, false);
        if (height > band.height)
            band = (gs_band){top, height};
    }
    /* An unresolved peak may stand far above its samples, and keeps the highest in its band. */
    const double level = fmin(share * band.height, c.y[sample]);
    for (int side = 0; side < 2; side++) {
        const gs_int last = last_above(c, sample, side ? 1 : -1, level);
        band.is_open[side] = last == (side ? c.count - 1 : 0);
        band.edge[side] = band.is_open[side] ? NAN : solve_in(c, last - !side, false, level);
        if (isnan(band.edge[side]))
            band.edge[side] = c.axis[last];
    }
    if (is_flat)
        band.top = (band.top + c.axis[last_above(c, sample, 1, band.height)]) / 2;
    return band;
}

/* Whether, going that way, the curve leaves the sample's band before it rises above it. Of equal
 * peaks the first one counts. */
static bool is_highest(gs_curve c, gs_int sample, gs_int way)
{
    const double height = c.y[sample], level = fmin(GS_BAND_SHARE * height, height);
    for (gs_int j = sample + way; j >= 0 && j < c.count && c.y[j] >= level; j += way)
        if (c.y[j] > height || (c.y[j] == height && way < 0))
            return false;
    return true;
}

gs_int gs_next_band(gs_curve c, gs_int *cursor)
{
    for (gs_int j = *cursor; j < c.count; j++)
        if ((j + 1 == c.count || c.y[j] >= c.y[j + 1]) && is_highest(c, j, -1) &&
            is_highest(c, j, 1)) {
            *cursor = j + 1;
            return j;
        }
    return -1;
}

gs_band gs_band_near(gs_curve c, double line)
{
    double lowest = c.y[0], highest = c.y[0], best_score = INFINITY;
    for (gs_int j = 1; j < c.count; j++) {
        lowest = GS_MIN(lowest, c.y[j]);
        highest = GS_MAX(highest, c.y[j]);
    }
    /* A tenth of the axis away is as bad as no height at all. */
    const double price = 10 * (highest - lowest) / (c.axis[c.count - 1] - c.axis[0]);
    gs_int best = 0;
    for (gs_int cursor = 0, j; (j = gs_next_band(c, &cursor)) >= 0;) {
        const gs_int way = line < c.axis[j] ? -1 : 1;
        const double edge = c.axis[last_above(c, j, way, GS_BAND_SHARE * c.y[j])];
        const double score = price * fmax(0, (double)way * (line - edge)) - c.y[j];
        if (score < best_score) {
            best_score = score;
            best = j;
        }
    }
    return gs_band_at(c, best, GS_BAND_SHARE);
}

static void add_stencil(const gs_stencil *s, double factor, double *dy)
{
    for (gs_int k = 0; k < s->count; k++)
        dy[s->first + k] += factor * s->weight[k];
}

/* An edge solves y(edge) = share * height, so it moves by (share dheight - dy) / slope. */
void gs_band_gradient(gs_curve c, gs_band band, double by_height, const double by_edge[2],
                      double *dy)
{
    for (int side = 0; side < 2; side++) {
        const gs_stencil s = gs_stencil_at(c.axis, c.count, band.edge[side]);
        const double slope = gs_stencil_sum(&s, s.slope, c.y);
        if (band.is_open[side] || slope == 0)
            continue;
        add_stencil(&s, -by_edge[side] / slope, dy);
        by_height += GS_BAND_SHARE * by_edge[side] / slope;
    }
    const gs_stencil top = gs_stencil_at(c.axis, c.count, band.top);
    add_stencil(&top, by_height, dy);
}
