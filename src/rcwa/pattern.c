#include "rcwa/pattern.h"

#include "base/sort.h"
#include <math.h>

static double coordinate(gs_xy v, gs_component c)
{
    return c == GS_X ? v.x : v.y;
}

/* Adds the series of an interval, given in periods, to terms -span .. span. */
static void add_interval(gs_complex *series, int span, double from, double to)
{
    for (int k = -span; k <= span; k++)
        series[k + span] += (k ? sin(GS_PI * k * (to - from)) / (GS_PI * k) : to - from) *
                            cexp(-I * GS_PI * k * (from + to));
}

/* The strips in which the field along `c` meets walls head on. The last lies outside the outline.
 */
static void cut_into_strips(gs_context *ctx, const gs_outline *o, gs_xy period, gs_component c,
                            gs_pattern *pattern)
{
    const gs_component other = c == GS_X ? GS_Y : GS_X;
    const int span = c == GS_X ? pattern->span.m : pattern->span.n,
              band_span = c == GS_X ? pattern->span.n : pattern->span.m;
    const double width = coordinate(period, c), length = coordinate(period, other);
    double *levels = GS_NEW(ctx, double, o->count + 1), *crossings = GS_NEW(ctx, double, o->count);
    pattern->strips[c] = GS_NEW(ctx, gs_strip, o->count);
    if (!gs_ok(ctx))
        return;
    for (gs_int i = 0; i < o->count; i++)
        levels[i] = coordinate(o->vertices[i], other) / length;
    gs_sort(levels, o->count);
    levels[o->count] = levels[0] + 1;
    for (gs_int k = 0; k < o->count; k++) {
        if (levels[k + 1] - levels[k] < 1e-12)
            continue;
        const gs_strip strip = {GS_NEW(ctx, gs_complex, 2 * span + 1),
                                GS_NEW(ctx, gs_complex, 2 * band_span + 1)};
        if (!gs_ok(ctx))
            return;
        const double middle = length * (levels[k] + levels[k + 1]) / 2;
        gs_int found = 0;
        for (gs_int i = 0; i < o->count; i++)
            if ((coordinate(o->vertices[i], other) < middle) !=
                (coordinate(o->vertices[(i + 1) % o->count], other) < middle))
                crossings[found++] = coordinate(o->vertices[i], c) / width;
        gs_sort(crossings, found);
        for (gs_int i = 0; i + 1 < found; i += 2)
            add_interval(strip.inside, span, crossings[i], crossings[i + 1]);
        add_interval(strip.band, band_span, levels[k], levels[k + 1]);
        pattern->strips[c][pattern->strip_count[c]++] = strip;
    }
}

gs_int gs_normal_grid(gs_int harmonics)
{
    return 16 * (gs_int)ceil(1 + sqrt((double)harmonics) / 4);
}

/* A squared distance that is periodic and smooth, from `at` to each grid line, in periods. */
static void distances(double at, gs_int grid, double period, double *squared)
{
    for (gs_int i = 0; i < grid; i++) {
        const double distance = period / GS_PI * sin(GS_PI * ((double)i / (double)grid - at));
        squared[i] = distance * distance;
    }
}

static gs_complex *series_of(gs_context *ctx, const double *part, const double *total, gs_fft *fft,
                             gs_int grid, gs_order span)
{
    gs_complex *field = GS_NEW(ctx, gs_complex, grid * grid),
               *series = GS_NEW(ctx, gs_complex, gs_table_size(span));
    if (!gs_ok(ctx))
        return NULL;
    for (gs_int i = 0; i < grid * grid; i++)
        field[i] = part[i] / total[i] / (double)(grid * grid);
    gs_run_fft(fft, field);
    const int reach = (int)grid / 2 - 1, m_most = GS_MIN(span.m, reach),
              n_most = GS_MIN(span.n, reach);
    for (int n = -n_most; n <= n_most; n++)
        for (int m = -m_most; m <= m_most; m++)
            series[gs_table_index(span, (gs_order){m, n})] =
                field[(n + grid) % grid * grid + (m + grid) % grid];
    return series;
}

/* The projector on the wall's normal, carried into the cell by inverse-distance weights. Unlike a
 * field of unit vectors it has no singular points or sign to choose, for any outline. */
static void find_normal_field(gs_context *ctx, const gs_outline *outline, gs_xy period, gs_fft *fft,
                              gs_int grid, gs_pattern *pattern)
{
    const double unit = fmax(period.x, period.y), step = 1 / (double)grid;
    gs_int count;
    const gs_wall *walls = gs_outline_walls(ctx, outline, step * unit, &count);
    double *xx = GS_NEW(ctx, double, 3 * grid * grid + 2 * grid);
    if (!gs_ok(ctx))
        return;
    double *xy = xx + grid * grid, *total = xy + grid * grid, *across = total + grid * grid,
           *down = across + grid;
    for (const gs_wall *wall = walls; wall < walls + count; wall++) {
        const double length = hypot(wall->normal.x, wall->normal.y), share = length / unit;
        const double x = wall->normal.x / length, y = wall->normal.y / length;
        distances(wall->at.x / period.x, grid, period.x / unit, across);
        distances(wall->at.y / period.y, grid, period.y / unit, down);
        for (gs_int j = 0; j < grid; j++)
            for (gs_int i = 0; i < grid; i++) {
                const double squared = across[i] + down[j] + step * step / 4;
                const double weight = share / (squared * squared);
                xx[j * grid + i] += weight * x * x;
                xy[j * grid + i] += weight * x * y;
                total[j * grid + i] += weight;
            }
    }
    pattern->normal_xx = series_of(ctx, xx, total, fft, grid, pattern->span);
    pattern->normal_xy = series_of(ctx, xy, total, fft, grid, pattern->span);
}

bool gs_make_pattern(gs_context *ctx, const gs_outline *outline, gs_xy period, gs_order most,
                     gs_fft *fft, gs_int grid, gs_pattern *pattern)
{
    const gs_order span = {2 * most.m, 2 * most.n};
    *pattern = (gs_pattern){span, GS_NEW(ctx, gs_complex, gs_table_size(span))};
    for (int n = -span.n; pattern->fill && n <= span.n; n++)
        for (int m = -span.m; m <= span.m; m++)
            pattern->fill[gs_table_index(span, (gs_order){m, n})] =
                gs_outline_transform(outline,
                                     (gs_xy){2 * GS_PI * m / period.x, 2 * GS_PI * n / period.y}) /
                (period.x * period.y);
    if (gs_is_rectilinear(outline)) {
        cut_into_strips(ctx, outline, period, GS_X, pattern);
        cut_into_strips(ctx, outline, period, GS_Y, pattern);
    } else {
        find_normal_field(ctx, outline, period, fft, grid, pattern);
    }
    return gs_ok(ctx);
}

bool gs_has_symmetry(const gs_pattern *pattern, gs_order signs, bool swapped)
{
    const gs_order span = pattern->span;
    const gs_complex *const tables[] = {pattern->fill, pattern->normal_xy};
    const double parity[] = {1, signs.m * signs.n};
    if (swapped && span.m != span.n)
        return false;
    for (int t = 0; t < 2 && tables[t]; t++)
        for (int n = -span.n; n <= span.n; n++)
            for (int m = -span.m; m <= span.m; m++) {
                const gs_order image = {signs.m * (swapped ? n : m), signs.n * (swapped ? m : n)};
                if (cabs(tables[t][gs_table_index(span, (gs_order){m, n})] -
                         parity[t] * tables[t][gs_table_index(span, image)]) > 1e-11)
                    return false;
            }
    return true;
}
