/* The cubic through the four samples of a monotonic axis around a position. */
#ifndef GS_CUBIC_H
#define GS_CUBIC_H

#include "base/context.h"

typedef struct {
    gs_int first, count; /* the samples used: fewer than four only on a shorter axis */
    double weight[4], slope[4];
} gs_stencil;

/* The sample that begins the position's interval, or the nearest interval if it lies outside. */
gs_int gs_interval_of(const double *axis, gs_int count, double position);

gs_stencil gs_stencil_in(const double *axis, gs_int count, gs_int interval, double position);

static inline gs_stencil gs_stencil_at(const double *axis, gs_int count, double position)
{
    return gs_stencil_in(axis, count, gs_interval_of(axis, count, position), position);
}

/* `factors` is the stencil's weight or its slope. */
static inline double gs_stencil_sum(const gs_stencil *s, const double *factors, const double *y)
{
    double sum = 0;
    for (gs_int k = 0; k < s->count; k++)
        sum += factors[k] * y[s->first + k];
    return sum;
}

#endif
