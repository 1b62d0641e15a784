/* Joins the slices' modes to the films on either side. */
#ifndef GS_SCATTERING_H
#define GS_SCATTERING_H

#include "rcwa/modes.h"

typedef struct {
    const gs_modes *slices;
    gs_int slice_count;
    const gs_port *ports[GS_SIDES]; /* one per wave */
    gs_int lit[2], lit_count;       /* the waves that come in, each by itself */
    const double *heights;          /* in metres */
    gs_int height_count;
    double k0;
} gs_stack;

/* Receives the outgoing waves for one height, a column per incoming wave. Their squares are shares
 * of the incoming power. */
typedef void gs_collector(void *shared, gs_int height, const gs_matrix outgoing[GS_SIDES]);

bool gs_scatter(gs_context *ctx, const gs_stack *stack, gs_collector *collect, void *shared);

#endif
