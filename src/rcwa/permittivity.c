#include "rcwa/permittivity.h"

#include <math.h>

static gs_int difference(const gs_pattern *pattern, gs_order row, gs_order column)
{
    return gs_table_index(pattern->span, (gs_order){row.m - column.m, row.n - column.n});
}

static gs_complex fill_element(const void *shared, gs_order row, gs_component a, gs_order column,
                               gs_component b)
{
    const gs_pattern *pattern = shared;
    return a == b ? pattern->fill[difference(pattern, row, column)] : 0;
}

static gs_complex normal_element(const void *shared, gs_order row, gs_component a, gs_order column,
                                 gs_component b)
{
    const gs_pattern *pattern = shared;
    const gs_int at = difference(pattern, row, column);
    if (a != b)
        return pattern->normal_xy[at];
    return a == GS_X ? pattern->normal_xx[at]
                     : (row.m == column.m && row.n == column.n) - pattern->normal_xx[at];
}

/* The roots of the truncated projector N and of I - N. Their squares still sum to I, and with them
 * a passive cell stays passive at every order, which N on one side of a product does not ensure. */
static void split_at_walls(gs_context *ctx, gs_slice *slice)
{
    const gs_matrix vectors = gs_reduce(ctx, slice->sector, false, normal_element, slice->pattern);
    const gs_int n = vectors.rows;
    double *values = GS_NEW(ctx, double, n);
    const gs_matrix across = gs_zeros(ctx, n, n), along = gs_zeros(ctx, n, n);
    if (!gs_ok(ctx) || !gs_hermitian_eigen(ctx, n, vectors.data, values))
        return;
    for (gs_int j = 0; j < n; j++) {
        const double share = fmax(0, fmin(values[j], 1));
        for (gs_int i = 0; i < n; i++) {
            GS_AT(across, i, j) = GS_AT(vectors, i, j) * sqrt(share);
            GS_AT(along, i, j) = GS_AT(vectors, i, j) * sqrt(1 - share);
        }
    }
    slice->across_walls = gs_times_adjoint(ctx, across, vectors);
    slice->along_walls = gs_times_adjoint(ctx, along, vectors);
}

gs_slice gs_make_slice(gs_context *ctx, const gs_pattern *pattern, const gs_sector *sector)
{
    gs_slice slice = {pattern, sector, gs_reduce(ctx, sector, true, fill_element, pattern)};
    if (pattern->normal_xx) {
        slice.fill = gs_reduce(ctx, sector, false, fill_element, pattern);
        split_at_walls(ctx, &slice);
    }
    return slice;
}

static gs_matrix direct_rule(gs_context *ctx, gs_matrix fill, gs_complex inside, gs_complex outside)
{
    return gs_shift(ctx, inside - outside, fill, outside);
}

static gs_matrix inverse_rule(gs_context *ctx, gs_matrix fill, gs_complex inside,
                              gs_complex outside)
{
    return gs_inverse(ctx, direct_rule(ctx, fill, 1 / inside, 1 / outside));
}

/* Li's rule for rectilinear outlines: inverse across each strip's walls, direct over the strips. */
typedef struct {
    const gs_pattern *pattern;
    gs_matrix *inverses[2];
} strip_rule;

static gs_complex strip_element(const void *shared, gs_order row, gs_component a, gs_order column,
                                gs_component b)
{
    const strip_rule *rule = shared;
    const gs_order span = rule->pattern->span;
    const int i = a == GS_X ? row.m + span.m / 2 : row.n + span.n / 2;
    const int j = a == GS_X ? column.m + span.m / 2 : column.n + span.n / 2;
    const int band = a == GS_X ? row.n - column.n + span.n : row.m - column.m + span.m;
    gs_complex sum = 0;
    for (gs_int k = 0; a == b && k < rule->pattern->strip_count[a]; k++)
        sum += GS_AT(rule->inverses[a][k], i, j) * rule->pattern->strips[a][k].band[band];
    return sum;
}

static gs_matrix by_strips(gs_context *ctx, const gs_slice *slice, gs_complex inside,
                           gs_complex outside)
{
    const gs_pattern *pattern = slice->pattern;
    strip_rule rule = {pattern};
    for (gs_component c = GS_X; c <= GS_Y; c++) {
        const gs_int span = c == GS_X ? pattern->span.m : pattern->span.n;
        rule.inverses[c] = GS_NEW(ctx, gs_matrix, pattern->strip_count[c]);
        for (gs_int k = 0; gs_ok(ctx) && k < pattern->strip_count[c]; k++) {
            /* A pitch of -1 reads the series as its Toeplitz matrix. */
            const gs_matrix fill = {pattern->strips[c][k].inside + span, span + 1, span + 1, -1};
            rule.inverses[c][k] = inverse_rule(ctx, fill, inside, outside);
        }
    }
    return gs_reduce(ctx, slice->sector, false, strip_element, &rule);
}

static gs_matrix between(gs_context *ctx, gs_matrix outer, gs_matrix inner)
{
    return gs_times(ctx, outer, gs_times(ctx, inner, outer));
}

static gs_matrix by_normals(gs_context *ctx, const gs_slice *slice, gs_complex inside,
                            gs_complex outside)
{
    const gs_matrix along =
        between(ctx, slice->along_walls, direct_rule(ctx, slice->fill, inside, outside));
    const gs_matrix across =
        between(ctx, slice->across_walls, inverse_rule(ctx, slice->fill, inside, outside));
    return gs_combine(ctx, 1, along, 1, across);
}

gs_permittivity gs_fill_slice(gs_context *ctx, const gs_slice *slice, gs_medium inside,
                              gs_medium outside)
{
    const gs_matrix transverse = (slice->pattern->normal_xx ? by_normals : by_strips)(
        ctx, slice, inside.across, outside.across);
    return (gs_permittivity){transverse, gs_inverse(ctx, direct_rule(ctx, slice->axial_fill,
                                                                     inside.along, outside.along))};
}
