/* The field just behind a surface, and where it goes. The lattice is centred on the axis. */
#ifndef GS_APERTURE_H
#define GS_APERTURE_H

#include "geometry/sites.h"
#include "lens/diffraction.h"

typedef struct {
    gs_sites sites;
    const gs_complex *t; /* of each cell */
    double wavenumber;
} gs_aperture;

/* Points across the axis, and centred on it. Along each direction they are `stride` / `parts`
 * pitches apart; one of those two is 1. */
typedef struct {
    gs_int count, stride, parts;
} gs_ruler;

typedef struct {
    gs_ruler x, y;
    const double *z;
    gs_int planes;
} gs_window;

static inline double gs_ruler_step(gs_ruler ruler, double pitch)
{
    return pitch * (double)ruler.stride / (double)ruler.parts;
}

/* The exact sum over the sites, by FFT convolution. Writes y x x x planes, by columns. */
bool gs_propagate(gs_context *ctx, const gs_aperture *aperture, gs_window window,
                  gs_complex *field);

/* The share of the incoming power in each of size x size directions, with the axis at size / 2. */
bool gs_far_field(gs_context *ctx, const gs_aperture *aperture, gs_int size, double *shares);

#endif
