#include "rcwa/basis.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double reach;
    gs_order order;
} candidate;

static int by_reach(const void *a, const void *b)
{
    const candidate *x = a, *y = b;
    if (x->reach != y->reach)
        return x->reach < y->reach ? -1 : 1;
    return x->order.m != y->order.m ? y->order.m - x->order.m : y->order.n - x->order.n;
}

bool gs_choose_orders(gs_context *ctx, gs_xy period, gs_truncation truncation, gs_int harmonics,
                      gs_orders *orders)
{
    const double aspect = period.x / period.y, count = (double)harmonics;
    gs_order box = {(int)fmin(sqrt(count * aspect) + 2, count),
                    (int)fmin(sqrt(count / aspect) + 2, count)};
    if (truncation == GS_IN_A_LINE)
        box = (gs_order){(int)harmonics, 0};
    candidate *all = GS_NEW(ctx, candidate, gs_table_size(box));
    if (!all)
        return false;
    for (int n = -box.n; n <= box.n; n++)
        for (int m = -box.m; m <= box.m; m++) {
            const double x = fabs((double)m), y = fabs(n * aspect);
            all[gs_table_index(box, (gs_order){m, n})] =
                (candidate){truncation == GS_IN_A_BOX ? fmax(x, y) : hypot(x, y), {m, n}};
        }
    qsort(all, (size_t)gs_table_size(box), sizeof *all, by_reach);

    *orders = (gs_orders){GS_NEW(ctx, gs_order, harmonics)};
    for (gs_int i = 0; orders->list && all[i].reach < all[harmonics].reach * (1 - 1e-9); i++) {
        const gs_order order = orders->list[orders->count++] = all[i].order;
        orders->most = (gs_order){GS_MAX(orders->most.m, order.m), GS_MAX(orders->most.n, order.n)};
    }
    orders->place = GS_NEW(ctx, gs_int, gs_table_size(orders->most));
    for (gs_int i = 0; gs_ok(ctx) && i < orders->count; i++)
        orders->place[gs_table_index(orders->most, orders->list[i])] = i;
    return gs_ok(ctx);
}

static bool same(gs_order a, gs_order b)
{
    return a.m == b.m && a.n == b.n;
}

/* False unless `order` is the greatest of its images, and so stands for them. */
static bool find_orbit(gs_order order, gs_group group, gs_component like, gs_orbit *orbit)
{
    *orbit = (gs_orbit){0};
    for (int g = 0; g < group.count; g++) {
        const gs_order signs = group.signs[g], image = {signs.m * order.m, signs.n * order.n};
        if (image.m > order.m || (image.m == order.m && image.n > order.n))
            return false;
        /* A component that would have to be its own negative is zero. */
        for (gs_component c = GS_X; c <= GS_Z && same(image, order); c++)
            if (gs_sign_of(signs, like) != gs_sign_of(signs, c))
                orbit->index[c] = -1;
        bool is_new = true;
        for (int k = 0; k < orbit->count; k++)
            is_new &= !same(image, orbit->image[k]);
        if (is_new) {
            orbit->image[orbit->count] = image;
            orbit->signs[orbit->count++] = signs;
        }
    }
    return true;
}

bool gs_make_sector(gs_context *ctx, const gs_orders *orders, gs_group group, gs_component like,
                    gs_sector *sector)
{
    *sector = (gs_sector){like, GS_NEW(ctx, gs_orbit, orders->count)};
    for (gs_int i = 0; gs_ok(ctx) && i < orders->count; i++) {
        gs_orbit orbit;
        if (!find_orbit(orders->list[i], group, like, &orbit))
            continue;
        for (gs_component c = GS_X; c <= GS_Z; c++)
            if (orbit.index[c] == 0)
                orbit.index[c] = c == GS_Z ? sector->axial++ : sector->transverse++;
        sector->orbits[sector->orbit_count++] = orbit;
    }
    if (sector->transverse > GS_LARGEST_BASIS)
        gs_fail(ctx, "solver:tooLarge",
                "%td harmonics need matrices of size %td for this cell, and the limit is %d. Ask "
                "for fewer.",
                orders->count, sector->transverse, GS_LARGEST_BASIS);
    return gs_ok(ctx);
}

/* The operator commutes with the group, so one row of each orbit speaks for the others. */
static gs_complex reduced_element(const gs_sector *sector, const gs_orbit *row,
                                  gs_component row_part, const gs_orbit *column, gs_component part,
                                  gs_element *element, const void *shared)
{
    gs_complex sum = 0;
    for (int k = 0; k < column->count; k++)
        sum += gs_sign_of(column->signs[k], sector->like) * gs_sign_of(column->signs[k], part) *
               element(shared, row->image[0], row_part, column->image[k], part);
    return sum * sqrt((double)row->count / column->count);
}

gs_matrix gs_reduce(gs_context *ctx, const gs_sector *sector, bool axial, gs_element *element,
                    const void *shared)
{
    const gs_int size = axial ? sector->axial : sector->transverse;
    const gs_component first = axial ? GS_Z : GS_X, last = axial ? GS_Z : GS_Y;
    const gs_matrix matrix = gs_zeros(ctx, size, size);
    const gs_orbit *end = sector->orbits + sector->orbit_count;
    for (const gs_orbit *column = sector->orbits; matrix.data && column < end; column++)
        for (gs_component b = first; b <= last; b++)
            for (const gs_orbit *row = sector->orbits; column->index[b] >= 0 && row < end; row++)
                for (gs_component a = first; a <= last; a++)
                    if (row->index[a] >= 0)
                        GS_AT(matrix, row->index[a], column->index[b]) =
                            reduced_element(sector, row, a, column, b, element, shared);
    return matrix;
}
