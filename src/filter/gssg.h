/* The Gaussian-shape spectrum generator: GLSaT Eqs. 11 and 12. */
#ifndef GS_GSSG_H
#define GS_GSSG_H

#include "data/bands.h"

/* Adds a band with that full width at 0.9 to y, and clips the sum at 1. */
void gs_add_gaussian(const double *axis, gs_int count, double centre, double width, double *y);

/* Binarises the curve at the level, and adds a band to y for each run of ones. */
void gs_gaussian_form(gs_curve curve, double level, double *y);

#endif
