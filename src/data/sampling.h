/* Plans that spread points over the unit cube. All write count x dimensions, by columns. */
#ifndef GS_SAMPLING_H
#define GS_SAMPLING_H

#include "base/context.h"

#include <stdint.h>

enum { GS_SOBOL_DIMENSIONS = 12 };

/* Sobol's sequence with a random digital shift. A longer plan begins with the shorter one. */
void gs_sobol(gs_int count, gs_int dimensions, uint64_t seed, double *points);

/* One point in each of `count` equal intervals of every dimension. */
bool gs_latin_hypercube(gs_context *ctx, gs_int count, gs_int dimensions, uint64_t seed,
                        double *points);

/* Sobol's plan where it has the dimensions, and else the Latin hypercube. */
bool gs_fill_cube(gs_context *ctx, gs_int count, gs_int dimensions, uint64_t seed, double *points);

#endif
