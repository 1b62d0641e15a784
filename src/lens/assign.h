/* Chooses a cell for each entry of an aim. */
#ifndef GS_ASSIGN_H
#define GS_ASSIGN_H

#include "lens/aim.h"

#include <stdint.h>

/* For the most light where it is wanted, at every wavelength, with a lens's peak at its focal
 * length. `fields` receives that light's field at each wavelength, where 1 is perfect. */
bool gs_assign_cells(gs_context *ctx, const gs_aim *aim, gs_library library, uint64_t seed,
                     gs_int *cells, gs_complex *fields);

/* For the wanted phases plus fixed offsets, with `trials` sets of those one after another. Each
 * gets its fields, and `cells` those of the last. */
bool gs_match_cells(gs_context *ctx, const gs_aim *aim, gs_library library, const double *offsets,
                    gs_int trials, gs_int *cells, gs_complex *fields);

#endif
