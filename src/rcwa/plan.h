/* All that can be worked out about a cell before any wavelength is solved. */
#ifndef GS_PLAN_H
#define GS_PLAN_H

#include "rcwa/permittivity.h"

typedef struct {
    gs_sector sector;
    gs_slice *slices;
    gs_permittivity *permittivities; /* per slice, if the pattern's materials do not disperse */
} gs_sector_plan;

typedef struct {
    gs_orders orders;
    gs_sector_plan sectors[2];
    int sector_count;
    bool swap_gives_other; /* the cell and lattice survive an exchange of x and y */

    /* The zeroth order's p direction as solved; at normal incidence that is x, whatever phi is.
     * `turn` leads from there to the user's, and `polarisation` is in the solved basis. */
    gs_xy plane, turn;
    gs_complex polarisation[2];
} gs_plan;

bool gs_plan_cell(gs_context *ctx, const gs_setting *setting, const gs_cell *cell, gs_fft *fft,
                  gs_plan *plan);

/* The media inside and outside the outline. */
static inline const gs_medium *gs_pattern_media(const gs_setting *setting, gs_int wavelength)
{
    return setting->media + wavelength * gs_media_count(setting) + 1 + setting->films_before;
}

#endif
