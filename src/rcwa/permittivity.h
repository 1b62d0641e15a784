/* A slice's permittivity as matrices on a sector. The field along a wall is continuous and takes
 * the series of epsilon; the field across it jumps, and takes the inverse of that of 1 / epsilon.
 */
#ifndef GS_PERMITTIVITY_H
#define GS_PERMITTIVITY_H

#include "rcwa/pattern.h"

/* What the materials do not change. */
typedef struct {
    const gs_pattern *pattern;
    const gs_sector *sector;
    gs_matrix axial_fill;
    gs_matrix fill, across_walls, along_walls; /* for outlines that are not rectilinear */
} gs_slice;

typedef struct {
    gs_matrix transverse;    /* on x and y vectors */
    gs_matrix axial_inverse; /* on z vectors */
} gs_permittivity;

gs_slice gs_make_slice(gs_context *ctx, const gs_pattern *pattern, const gs_sector *sector);

gs_permittivity gs_fill_slice(gs_context *ctx, const gs_slice *slice, gs_medium inside,
                              gs_medium outside);

#endif
