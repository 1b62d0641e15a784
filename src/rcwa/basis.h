/* The diffraction orders kept, and the combinations of them that a symmetry leaves coupled. */
#ifndef GS_BASIS_H
#define GS_BASIS_H

#include "rcwa/matrix.h"
#include "rcwa/rcwa.h"

typedef struct {
    gs_order *list; /* the zeroth first */
    gs_int count;
    gs_order most;
    gs_int *place; /* in the list, by gs_table_index(most, order) */
} gs_orders;

static inline gs_int gs_table_size(gs_order most)
{
    return (gs_int)(2 * most.m + 1) * (2 * most.n + 1);
}

static inline gs_int gs_table_index(gs_order most, gs_order order)
{
    return (gs_int)(order.n + most.n) * (2 * most.m + 1) + order.m + most.m;
}

typedef enum { GS_IN_A_DISC, GS_IN_A_BOX, GS_IN_A_LINE } gs_truncation;

/* As many whole shells of orders as `harmonics` allows. */
bool gs_choose_orders(gs_context *ctx, gs_xy period, gs_truncation truncation, gs_int harmonics,
                      gs_orders *orders);

/* A group of sign changes of x and y, the identity first. */
typedef struct {
    gs_order signs[4];
    int count;
} gs_group;

typedef enum { GS_X, GS_Y, GS_Z } gs_component;

/* An order and its images under the group. */
typedef struct {
    int count;
    gs_order image[4], signs[4];
    gs_int index[3]; /* of its x and y vectors among the transverse, and z among the axial; or -1 */
} gs_orbit;

/* The fields with the symmetry of a wave polarised along x, or along y. Two mirrors leave a quarter
 * of all fields, and a 64th of the work. */
typedef struct {
    gs_component like;
    gs_orbit *orbits; /* the zeroth order's first */
    gs_int orbit_count, transverse, axial;
} gs_sector;

static inline int gs_sign_of(gs_order signs, gs_component c)
{
    return c == GS_X ? signs.m : c == GS_Y ? signs.n : 1;
}

bool gs_make_sector(gs_context *ctx, const gs_orders *orders, gs_group group, gs_component like,
                    gs_sector *sector);

/* An element of an operator on plane waves. */
typedef gs_complex gs_element(const void *shared, gs_order row, gs_component row_part,
                              gs_order column, gs_component column_part);

/* The operator's matrix on the sector's transverse vectors, or on its axial ones. */
gs_matrix gs_reduce(gs_context *ctx, const gs_sector *sector, bool axial, gs_element *element,
                    const void *shared);

#endif
