/* Numbers values by the distinct ones among them, in one pass. */
#ifndef GS_LEVELS_H
#define GS_LEVELS_H

#include "base/context.h"

/* `levels` holds *known distinct values, and has room for `count` more. Each value gets its level's
 * number, from 1; a new one is appended. NaN is a value like any other. */
bool gs_number_levels(gs_context *ctx, const double *values, gs_int count, double *levels,
                      gs_int *known, double *numbers);

#endif
