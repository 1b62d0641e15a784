/* One resonance on a straight background, fitted to a stretch of a spectrum. */
#ifndef GS_RESONANCE_H
#define GS_RESONANCE_H

#include "data/metrics.h"

typedef struct {
    double centre, width; /* the pole's two parts; NaN if there is none */
    double strength;      /* the residue's modulus over the width */
    double misfit;        /* root mean square */
} gs_resonance;

/* A real spectrum is taken as the real part of a complex one. */
gs_resonance gs_fit_resonance(gs_context *ctx, const double *axis, gs_table y, gs_int count);

#endif
