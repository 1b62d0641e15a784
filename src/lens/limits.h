/* How much dispersion a library spans: SiDSaT Eqs. 16 to 18. */
#ifndef GS_LIMITS_H
#define GS_LIMITS_H

#include "lens/aim.h"

/* Unwraps each cell's phase over the wavenumbers, which rise, bridging its resonances, and writes
 * its path: the mean slope of that phase. A cell that resonates over a third of them gets NaN.
 * Returns chi: the spread of the cells' paths between two `chosen` wavenumbers, for the worst pair.
 */
double gs_dispersion_range(gs_context *ctx, gs_library library, const double *wavenumber,
                           gs_int count, const gs_int *chosen, gs_int chosen_count, double *paths);

#endif
