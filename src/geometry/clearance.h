/* What lithography has to resolve in a cell. */
#ifndef GS_CLEARANCE_H
#define GS_CLEARANCE_H

#include "geometry/outline.h"

/* The narrowest part inside the outline, and outside it: a slot or bore of its own, or the way to a
 * like neighbour. Each is measured square to a wall, from that wall's middle. */
typedef struct {
    double inside, outside;
} gs_clearance;

gs_clearance gs_measure_clearance(gs_context *ctx, const gs_outline *placed, gs_xy period);

#endif
