/* A frozen model inside a larger computation: parameters go forward to spectra, and the adjoints of
 * those come back to the parameters. All four are in the user's units, with a row per sample. */
#ifndef GS_PROBE_H
#define GS_PROBE_H

#include "model/model.h"

typedef struct {
    gs_int count; /* set it, up to the capacity, before filling x */
    double *x, *dx;
    gs_spectra y, dy;

    const gs_model *model;
    const gs_net *net;
    gs_int *shapes;
    gs_pass *passes; /* per member */
    float *mean, *d_mean, *slopes;
} gs_probe;

/* The net must be built for derivatives. Check gs_ok afterwards. */
gs_probe gs_new_probe(gs_context *ctx, const gs_model *model, const gs_net *net, gs_int shape,
                      gs_int capacity);

/* From x to y; also clears dy. */
void gs_probe_forward(gs_probe *probe);

/* From dy to dx. */
void gs_probe_backward(gs_probe *probe);

#endif
