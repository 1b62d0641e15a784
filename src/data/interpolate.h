/* Plain interpolation between samples: the baseline that a model has to beat. */
#ifndef GS_INTERPOLATE_H
#define GS_INTERPOLATE_H

#include "data/neighbours.h"

/* Point i has row rows[i] of the table, which is planes x length floats; NaN is missing. */
typedef struct {
    const float *table;
    const gs_int *rows;
    gs_int planes, length;
} gs_values;

/* A cubic radial basis with a linear trend, through each query's nearest points. In one dimension
 * that is the natural cubic spline. The result has a row per query. */
bool gs_interpolate(gs_context *ctx, gs_points points, gs_values values, gs_points queries,
                    float *result);

#endif
