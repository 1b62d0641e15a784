/* SiDSaT's hybrid of a particle swarm and a genetic algorithm, in the unit cube. The caller
 * evaluates the trials between steps. The first half of the population is the swarm, and the rest
 * breeds. Every array has one member after another. */
#ifndef GS_PSOGA_H
#define GS_PSOGA_H

#include "base/context.h"

#include <stdint.h>

typedef struct {
    double inertia, cognitive, social, speed_limit; /* Eq. 23 */
    double crossover, mutation;                     /* chances: per child, and per gene */
    gs_int tournament, migration_interval;
    uint64_t seed;
} gs_psoga;

typedef struct {
    gs_int dimensions, count;
    double *trials, *velocities;
    double *best, *best_values; /* a particle's best so far, or a parent */
} gs_population;

/* Takes in the trials' values, of which NaN is the worst, and makes the next trials. */
void gs_psoga_step(const gs_psoga *settings, gs_int iteration, const double *values,
                   gs_population *population);

#endif
