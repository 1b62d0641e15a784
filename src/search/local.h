/* Local search within a region, by NLopt's SLSQP. Each function improves x in place. */
#ifndef GS_LOCAL_H
#define GS_LOCAL_H

#include "search/region.h"

typedef double gs_cost(void *shared, const double *x, double *gradient);

/* Returns the least cost met inside the region, or infinity if it never got inside. */
double gs_minimise(gs_context *ctx, const gs_region *region, gs_cost *cost, void *shared,
                   int evaluations, double *x);

/* Likewise, with each parameter whose step is above 0 a whole multiple of it. */
double gs_minimise_on_grid(gs_context *ctx, const gs_region *region, const double *steps,
                           gs_cost *cost, void *shared, int evaluations, double *x);

/* To the nearest point within the bounds and the linear limits. False if there is none. */
bool gs_move_inside(gs_context *ctx, const gs_region *region, double *x);

#endif
