/* The first Rayleigh-Sommerfeld integral, under exp(-iwt). */
#ifndef GS_DIFFRACTION_H
#define GS_DIFFRACTION_H

#include "base/lapack.h"

#include <math.h>

static inline gs_complex gs_turn(double angle)
{
    return gs_complex_of(cos(angle), sin(angle));
}

static inline double gs_power(gs_complex z)
{
    return creal(z) * creal(z) + cimag(z) * cimag(z);
}

/* The field at a height z, and a squared distance across, from a unit of area and of field. */
static inline gs_complex gs_wavelet(double wavenumber, double across_squared, double z)
{
    const double squared = across_squared + z * z, distance = sqrt(squared);
    return z / (2 * GS_PI * squared) * gs_complex_of(1 / distance, -wavenumber) *
           gs_turn(wavenumber * distance);
}

/* z times the wavelet's logarithmic derivative by z, less that of a plane wave. */
static inline gs_complex gs_wavelet_slope(double wavenumber, double across_squared, double z)
{
    const double cosine = z / sqrt(across_squared + z * z);
    return gs_complex_of(1 - 2 * cosine * cosine, wavenumber * z * (cosine - 1));
}

#endif
