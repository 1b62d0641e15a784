/* Errors and statistics of spectra. Tables are column-major, a row per sample; NaN is missing. */
#ifndef GS_METRICS_H
#define GS_METRICS_H

#include "base/lapack.h"

typedef struct {
    const double *real, *imaginary; /* the second may be NULL */
} gs_table;

static inline gs_complex gs_entry_of(gs_table table, gs_int i)
{
    return gs_complex_of(table.real[i], table.imaginary ? table.imaginary[i] : 0);
}

/* |a - b|, or the size of the wrapped difference of two phases. */
void gs_absolute_errors(gs_table a, gs_table b, gs_int count, bool phases, double *errors);

/* The sine of the angle by which a complex curve turns at each point, summed over the curves of a
 * rows x points table with the weight of the two steps' lengths, in [-1, 1]. Causal responses turn
 * one way along frequency, so its sign tells the time convention. */
double gs_turning(gs_table curves, gs_int rows, gs_int points);

#endif
