#include "lens/aperture.h"

#include "base/fft.h"
#include "base/pool.h"

enum { LARGEST_TRANSFORM = 1 << 27 };

/* Along one direction, for the points that share their place within a pitch. */
typedef struct {
    gs_ruler ruler;
    gs_int sites, size;
    double pitch;
} direction;

typedef struct {
    const gs_aperture *aperture;
    gs_window window;
    direction x, y;
    gs_fft *plan;
    gs_complex *spectrum, *field;
} convolution;

static direction new_direction(gs_ruler ruler, gs_int sites, double pitch)
{
    const gs_int reach = (gs_ceil_div(ruler.count, ruler.parts) - 1) * ruler.stride;
    return (direction){ruler, sites, gs_fast_size(sites + reach, false), pitch};
}

/* The distance from a site to a point that this index of the circular kernel stands for. */
static double distance_at(const direction *d, gs_int part, gs_int index)
{
    const double first_point = gs_centred(part, d->ruler.count) * gs_ruler_step(d->ruler, 1);
    const gs_int lag = index <= d->size - d->sites ? index : index - d->size;
    return d->pitch * (first_point - gs_centred(0, d->sites) + (double)lag);
}

static void lay_out(const gs_aperture *a, gs_int rows, gs_complex *grid)
{
    for (gs_int j = 0; j < a->sites.columns; j++)
        for (gs_int i = 0; i < a->sites.rows; i++) {
            const gs_int cell = gs_cell_at(&a->sites, i, j);
            grid[j * rows + i] = cell < 0 ? 0 : a->t[cell];
        }
}

static void convolve(gs_context *ctx, void *shared, gs_int index)
{
    const convolution *c = shared;
    const gs_ruler x = c->window.x, y = c->window.y;
    const gs_int part_y = index % y.parts, part_x = index / y.parts % x.parts;
    const gs_int plane = index / y.parts / x.parts, rows = c->y.size, count = rows * c->x.size;
    gs_complex *grid = GS_NEW(ctx, gs_complex, count);
    for (gs_int j = 0; j < c->x.size && gs_carry_on(ctx); j++) {
        const double along_x = pow(distance_at(&c->x, part_x, j), 2);
        for (gs_int i = 0; i < rows; i++)
            grid[j * rows + i] =
                gs_wavelet(c->aperture->wavenumber, along_x + pow(distance_at(&c->y, part_y, i), 2),
                           c->window.z[plane]);
    }
    if (!gs_ok(ctx))
        return;
    /* The forward transform of the conjugate is the conjugate of the inverse. */
    gs_run_fft(c->plan, grid);
    for (gs_int k = 0; k < count; k++)
        grid[k] = conj(grid[k] * c->spectrum[k]);
    gs_run_fft(c->plan, grid);
    const double scale = c->x.pitch * c->y.pitch / (double)count;
    for (gs_int j = part_x; j < x.count; j += x.parts)
        for (gs_int i = part_y; i < y.count; i += y.parts)
            c->field[(plane * x.count + j) * y.count + i] =
                scale * conj(grid[j / x.parts * x.stride * rows + i / y.parts * y.stride]);
}

/* The aperture's transform, and the plan that made it. */
static gs_fft *transform(gs_context *ctx, const gs_aperture *a, gs_int rows, gs_int columns,
                         gs_complex **spectrum)
{
    if ((double)rows * (double)columns > LARGEST_TRANSFORM)
        gs_fail(ctx, "lens:tooLarge",
                "This field needs a transform of %td x %td points, and the limit is %.3g in all. "
                "Ask for a smaller window.",
                rows, columns, (double)LARGEST_TRANSFORM);
    *spectrum = GS_NEW(ctx, gs_complex, rows * columns);
    gs_fft *plan = gs_plan_fft(ctx, rows, columns);
    if (plan) {
        lay_out(a, rows, *spectrum);
        gs_run_fft(plan, *spectrum);
    }
    return plan;
}

bool gs_propagate(gs_context *ctx, const gs_aperture *a, gs_window window, gs_complex *field)
{
    convolution c = {a, window, new_direction(window.x, a->sites.columns, a->sites.pitch.x),
                     new_direction(window.y, a->sites.rows, a->sites.pitch.y), .field = field};
    c.plan = transform(ctx, a, c.y.size, c.x.size, &c.spectrum);
    if (c.plan)
        gs_parallel_jobs(ctx, window.planes * window.x.parts * window.y.parts, convolve, &c);
    gs_free_fft(c.plan);
    return gs_ok(ctx);
}

bool gs_far_field(gs_context *ctx, const gs_aperture *a, gs_int size, double *shares)
{
    gs_complex *spectrum;
    gs_fft *plan = transform(ctx, a, size, size, &spectrum);
    const double total = (double)gs_count_sites(&a->sites) * (double)(size * size);
    for (gs_int j = 0; plan && j < size; j++)
        for (gs_int i = 0; i < size; i++)
            shares[(j + size / 2) % size * size + (i + size / 2) % size] =
                gs_power(spectrum[j * size + i]) / total;
    gs_free_fft(plan);
    return gs_ok(ctx);
}
