#include "lens/rings.h"

#include "base/cubic.h"
#include "base/pool.h"

static double squared_radius_of(const gs_sites *s, gs_int i, gs_int j)
{
    const gs_xy at = gs_site_position(s, i, j);
    return at.x * at.x + at.y * at.y;
}

static double largest_squared_radius(const gs_sites *s)
{
    double largest = s->pitch.x * s->pitch.y;
    for (gs_int j = 0; j < s->columns; j++)
        for (gs_int i = 0; i < s->rows; i++)
            if (gs_cell_at(s, i, j) >= 0)
                largest = GS_MAX(largest, squared_radius_of(s, i, j));
    return largest;
}

/* Leaves out the empty rings, and turns each one's field at the focus into a source. */
static void finish_rings(gs_rings *r, const double *sites, gs_int bins)
{
    for (gs_int b = 0; b < bins; b++)
        if (sites[b] > 0) {
            const double squared = r->squared_radius[r->count] = r->squared_radius[b] / sites[b];
            r->source[r->count++] =
                r->source[b] / gs_wavelet(r->wavenumber, squared, r->focal_length);
        }
}

gs_rings gs_gather_rings(gs_context *ctx, const gs_aperture *a, double focal_length)
{
    const gs_sites *s = &a->sites;
    const double largest = largest_squared_radius(s), area = s->pitch.x * s->pitch.y;
    gs_rings r = {.wavenumber = a->wavenumber,
                  .focal_length = focal_length,
                  .zones = a->wavenumber *
                           (sqrt(largest + focal_length * focal_length) - focal_length) / GS_PI};
    const gs_int bins = (gs_int)fmin(4096 + 32 * r.zones, 1 << 15);
    double *sites = GS_NEW(ctx, double, bins);
    r.squared_radius = GS_NEW(ctx, double, bins);
    r.source = GS_NEW(ctx, gs_complex, bins);
    for (gs_int j = 0; j < s->columns && gs_carry_on(ctx); j++)
        for (gs_int i = 0, cell; i < s->rows; i++) {
            if ((cell = gs_cell_at(s, i, j)) < 0)
                continue;
            const double squared = squared_radius_of(s, i, j);
            const gs_int b = (gs_int)fmin(squared / largest * (double)bins, (double)bins - 1);
            const gs_complex wavelet = area * gs_wavelet(a->wavenumber, squared, focal_length);
            sites[b]++;
            r.squared_radius[b] += squared;
            r.source[b] += wavelet * a->t[cell];
            r.perfect += sqrt(gs_power(wavelet));
            r.transmission += area * gs_power(a->t[cell]);
            r.area += area;
        }
    r.transmission /= r.area;
    if (gs_ok(ctx))
        finish_rings(&r, sites, bins);
    return r;
}

/* A wavelet's mean around a ring, over its value at the root-mean-square distance, for a point
 * whose distance swings by `swing` times a cosine. The cosine's square counts to first order. */
static gs_complex around_ring(double wavenumber, double swing, double distance)
{
    const double a = wavenumber * swing, b = a * swing / (4 * distance);
    return gs_turn(-b) * gs_complex_of(j0(a), b * jn(2, a) - 2 * swing / distance * j1(a));
}

static gs_complex field_at(const gs_rings *r, double beside, double z)
{
    gs_complex sum = 0;
    for (gs_int b = 0; b < r->count; b++) {
        const double across = r->squared_radius[b] + beside * beside,
                     distance = sqrt(across + z * z);
        const double swing = beside * sqrt(r->squared_radius[b]) / distance;
        sum += r->source[b] * gs_wavelet(r->wavenumber, across, z) *
               (beside > 0 ? around_ring(r->wavenumber, swing, distance) : 1);
    }
    return sum;
}

double gs_strehl(const gs_rings *r)
{
    return gs_power(field_at(r, 0, r->focal_length) / r->perfect);
}

typedef struct {
    const gs_rings *rings;
    const double *z;
    double *intensity;
} scan;

static void scan_point(void *shared, gs_int index, int worker)
{
    (void)worker;
    const scan *s = shared;
    s->intensity[index] = gs_power(field_at(s->rings, 0, s->z[index]));
}

/* Peaks are about equally wide in 1 / z. */
bool gs_scan_axis(gs_context *ctx, const gs_rings *r, double **z, double **intensity, gs_int *count)
{
    const gs_int steps = (gs_int)fmin(20 + 5 * r->zones, 20000); /* to a unit of f / z */
    const gs_int nearer = 2 * steps;
    *count = nearer + 2 * steps / 3 + 1;
    *z = GS_NEW(ctx, double, *count);
    *intensity = GS_NEW(ctx, double, *count);
    for (gs_int k = 0; gs_ok(ctx) && k < *count; k++)
        (*z)[k] = r->focal_length / (1 + (double)(nearer - k) / (double)steps);
    return gs_ok(ctx) && gs_parallel(ctx, *count, scan_point, &(scan){r, *z, *intensity});
}

/* Neighbours merged about a new focal length, as few as a window near it needs. */
static gs_rings merged_rings(gs_context *ctx, const gs_rings *r, double z, gs_int bins)
{
    gs_rings m = {0, GS_NEW(ctx, double, bins), GS_NEW(ctx, gs_complex, bins), r->wavenumber, z};
    double *members = GS_NEW(ctx, double, bins);
    for (gs_int k = 0; gs_ok(ctx) && k < r->count; k++) {
        const gs_int b = k * bins / r->count;
        members[b]++;
        m.squared_radius[b] += r->squared_radius[k];
        m.source[b] += r->source[k] * gs_wavelet(r->wavenumber, r->squared_radius[k], z);
    }
    if (gs_ok(ctx))
        finish_rings(&m, members, bins);
    return m;
}

typedef struct {
    const gs_rings *rings;
    gs_window window;
    gs_xy step;
    gs_complex *field;
} radial_job;

static void fill_plane(gs_context *ctx, void *shared, gs_int plane)
{
    const radial_job *job = shared;
    const gs_int columns = job->window.x.count, rows = job->window.y.count;
    const double z = job->window.z[plane], step = job->step.x / 2;
    const double reach =
        hypot(job->step.x * gs_centred(0, columns), job->step.y * gs_centred(0, rows));
    const gs_int count = (gs_int)(reach / step) + 4;
    const gs_rings rings = merged_rings(ctx, job->rings, z, GS_MAX(1024, 4 * count));
    double *beside = GS_NEW(ctx, double, count);
    gs_complex *profile = GS_NEW(ctx, gs_complex, count);
    for (gs_int k = 0; k < count && gs_carry_on(ctx); k++) {
        beside[k] = step * (double)k;
        profile[k] = field_at(&rings, beside[k], z);
    }
    for (gs_int k = 0; gs_ok(ctx) && k < rows * columns; k++) {
        const gs_stencil s = gs_stencil_at(beside, count,
                                           hypot(job->step.x * gs_centred(k / rows, columns),
                                                 job->step.y * gs_centred(k % rows, rows)));
        for (gs_int a = 0; a < s.count; a++)
            job->field[plane * rows * columns + k] += s.weight[a] * profile[s.first + a];
    }
}

bool gs_propagate_rings(gs_context *ctx, const gs_rings *rings, gs_xy pitch, gs_window window,
                        gs_complex *field)
{
    const gs_xy step = {gs_ruler_step(window.x, pitch.x), gs_ruler_step(window.y, pitch.y)};
    return gs_parallel_jobs(ctx, window.planes, fill_plane,
                            &(radial_job){rings, window, step, field});
}
