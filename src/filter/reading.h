/* How a goal reads one point of a spectrum. Slopes are by its real and imaginary parts. */
#ifndef GS_READING_H
#define GS_READING_H

#include "base/lapack.h"

#include <math.h>

typedef enum {
    GS_AS_VALUE,    /* as it is */
    GS_AS_POWER,    /* the squared modulus of an amplitude */
    GS_AS_DECIBELS, /* the power that a value in dB stands for */
    GS_AS_ANGLE,    /* a value in radians */
    GS_AS_ARGUMENT, /* the phase of an amplitude */
    GS_READINGS
} gs_reading;

static inline double gs_read_level(gs_reading reading, gs_complex y, gs_complex *slope)
{
    const double power = creal(y) * creal(y) + cimag(y) * cimag(y);
    switch (reading) {
    case GS_AS_POWER:
        *slope = 2 * y;
        return power;
    case GS_AS_DECIBELS:
        *slope = log(10) / 10 * pow(10, creal(y) / 10);
        return pow(10, creal(y) / 10);
    case GS_AS_ARGUMENT:
        *slope = gs_complex_of(-cimag(y), creal(y)) / (power + 1e-12);
        return carg(y);
    default:
        *slope = 1;
        return creal(y);
    }
}

/* The squared distance from the target; between phases, along the chord. */
static inline double gs_mismatch(gs_reading reading, gs_complex y, gs_complex target,
                                 gs_complex *slope)
{
    if (reading == GS_AS_VALUE) {
        const gs_complex miss = y - target;
        *slope = 2 * miss;
        return creal(miss) * creal(miss) + cimag(miss) * cimag(miss);
    }
    const double miss = gs_read_level(reading, y, slope) - creal(target);
    const bool is_phase = reading == GS_AS_ANGLE || reading == GS_AS_ARGUMENT;
    *slope *= 2 * (is_phase ? sin(miss) : miss);
    return is_phase ? 2 - 2 * cos(miss) : miss * miss;
}

#endif
