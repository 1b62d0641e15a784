/* The cross-section of a pillar or hole, centred in its cell. */
#ifndef GS_OUTLINE_H
#define GS_OUTLINE_H

#include "base/lapack.h"

typedef struct {
    double x, y;
} gs_xy;

typedef struct {
    const gs_xy *vertices; /* a polygon; or none, for an ellipse */
    gs_int count;
    gs_xy radii;
    double inner_radius; /* of a ring */
    gs_xy turn;          /* cosine and sine of the rotation */
    bool is_line;        /* a grating's bar, which does not end along y */
} gs_outline;

/* Exact at multiples of 90 degrees, on which symmetry depends. */
gs_xy gs_direction(double degrees);

/* Moves the walls in by `inset`, then rotates. A polygon comes out anticlockwise and centred, with
 * its rotation in its vertices. Fails with atom:impossible if no such outline fits the cell. */
bool gs_place_outline(gs_context *ctx, gs_outline given, double inset, gs_xy period,
                      gs_outline *placed);

/* The rest take placed outlines. */

/* The integral of exp(-i k.r) over the outline. */
gs_complex gs_outline_transform(const gs_outline *outline, gs_xy k);

/* Whether every edge runs along x or y. */
bool gs_is_rectilinear(const gs_outline *outline);

/* The outer or inner loop as a polygon. Returns its count, and writes it unless `points` is NULL.
 */
gs_int gs_trace_outline(const gs_outline *outline, bool inner, gs_xy *points);

typedef struct {
    gs_xy at, normal; /* the normal is as long as the piece of wall */
} gs_wall;

/* Cuts the walls into pieces of at most about `spacing`, as symmetric as the outline is. */
gs_wall *gs_outline_walls(gs_context *ctx, const gs_outline *outline, double spacing,
                          gs_int *count);

#endif
