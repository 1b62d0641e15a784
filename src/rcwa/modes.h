/* Waves in uniform and patterned layers, with lengths in units of 1 / k0. The fields are
 * e = (Ex, Ey) and h = (Hy, -Hx), so that the flux is Re(e' h). Each order is resolved into its p
 * and s waves, which uniform layers do not mix. */
#ifndef GS_MODES_H
#define GS_MODES_H

#include "rcwa/permittivity.h"

/* One of a sector's transverse vectors, after the turn from x and y to p and s. */
typedef struct {
    const gs_orbit *orbit;
    bool is_p;
    double kappa;    /* the length of the order's transverse wave vector */
    gs_xy direction; /* of the electric field */
} gs_wave;

/* `incident` is the zeroth order's wave vector and `step` that between orders. An order that runs
 * along z takes `plane` as the direction of its p wave. */
gs_wave *gs_list_waves(gs_context *ctx, const gs_sector *sector, gs_xy incident, gs_xy step,
                       gs_xy plane);

/* Column j has fields e = W and h = V and goes as exp(i gamma z). The slowest to decay come first.
 */
typedef struct {
    gs_matrix w, v;
    gs_complex *gamma;
} gs_modes;

gs_modes gs_find_modes(gs_context *ctx, const gs_wave *waves, gs_permittivity permittivity);

/* Films and then a half-space, from the half-space inwards; `step` is 1 or -1. */
typedef struct {
    const gs_medium *half_space;
    const double *thickness; /* of the outermost film, in metres */
    gs_int films, step;
    double k0;
} gs_films;

/* How one wave meets the films, seen from the pattern, with h pointing away from it. Holding e and
 * h apart, and not their ratio, keeps a grazing order finite. */
typedef struct {
    gs_complex e, h;       /* of the wave that leaves the half-space with amplitude `leaving` */
    gs_complex e_in, h_in; /* of the wave that arrives from it with that amplitude */
    gs_complex leaving;
    gs_complex wronskian; /* h e_in - e h_in, over `leaving` */
    gs_complex root_flux; /* turns an amplitude into one whose square is power, in phase with e */
} gs_port;

gs_port gs_open_port(gs_films films, gs_wave wave);

#endif
