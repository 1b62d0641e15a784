/* What a surface should do, and the cells that it may be made of. An entry stands for all the sites
 * that want the same: a ring of a lens, or the sites of one phase. */
#ifndef GS_AIM_H
#define GS_AIM_H

#include "lens/diffraction.h"

typedef struct {
    gs_int count, wavelengths;
    const double *weight; /* per entry: its sites */

    /* Either a phase map, with one entry after another, ... */
    const double *phase;

    /* ... or a lens. All but the radii are per wavelength. */
    const double *radius, *wavenumber, *focal_length;
    const double *focal_shift; /* how far the peak may lie from the focal length; may be infinite */
} gs_aim;

typedef struct {
    const gs_complex *t; /* one cell's wavelengths after another's */
    gs_int count;
} gs_library;

/* The entries of an aim, or an even sample of them, in an order that scatters neighbours. The sum
 * of kernel x t over them is the wanted field, as a share of what perfect cells would give. */
typedef struct {
    gs_int count, wavelengths;
    gs_int *entry;
    float complex *kernel, *slope; /* count x wavelengths; the slopes are 0 for a phase map */
} gs_terms;

gs_terms gs_sample_terms(gs_context *ctx, const gs_aim *aim, gs_int most);

enum { GS_SCORED_AT_ONCE = 16 };

/* Finds the cells that make the real part of sum(factors x t) greatest, by matrix products. */
typedef struct {
    gs_library library;
    gs_int wavelengths;
    float *parts, *scores;
    float complex *factors; /* the caller's to fill: GS_SCORED_AT_ONCE x wavelengths */
} gs_scorer;

gs_scorer gs_new_scorer(gs_context *ctx, gs_library library, gs_int wavelengths);
void gs_best_cells(const gs_scorer *scorer, gs_int count, gs_int *cells);

#endif
