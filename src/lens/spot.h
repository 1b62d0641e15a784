/* The figures of a focal spot, or of a beam in the far field. */
#ifndef GS_SPOT_H
#define GS_SPOT_H

#include "geometry/outline.h"
#include "lens/diffraction.h"

/* Intensities or powers on a grid that is centred on the axis, by columns. */
typedef struct {
    const double *values;
    gs_int rows, columns;
    gs_xy step;
} gs_image;

typedef struct {
    gs_xy at;     /* of the brightest point, between the samples */
    double width; /* at half of it: the mean along x and y; NaN if the image cuts it off */
    double sum;   /* of the values within one such width of it */
} gs_spot;

gs_spot gs_measure_spot(gs_context *ctx, gs_image image);

/* The modulus of the image's Fourier sum along x, at a frequency in cycles per unit of length. */
double gs_modulation(gs_image image, double frequency);

#endif
