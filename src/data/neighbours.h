/* Points in parameter space, already scaled so that distance means something. */
#ifndef GS_NEIGHBOURS_H
#define GS_NEIGHBOURS_H

#include "base/context.h"

#include <stdint.h>

typedef struct {
    const double *x; /* one point after another */
    gs_int dimensions, count;
} gs_points;

double gs_squared_distance(const double *a, const double *b, gs_int dimensions);

/* The `wanted` points nearest to `query`, nearest first; wanted <= points.count. */
void gs_nearest(gs_points points, const double *query, gs_int wanted, gs_int *index,
                double *squared_distance);

/* Picks `count` candidates in turn, each the one whose weight times its distance from the known
 * points and the earlier picks is greatest. */
bool gs_pick_apart(gs_context *ctx, gs_points candidates, const double *weights, gs_points known,
                   gs_int count, gs_int *picks);

/* Deals the points to folds 0 .. folds - 1, so that every neighbourhood has its share of each. */
bool gs_stratify(gs_context *ctx, gs_points points, gs_int folds, uint64_t seed, gs_int *fold);

#endif
