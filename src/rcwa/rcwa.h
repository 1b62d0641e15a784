/* Rigorous coupled-wave analysis of one patterned layer between films and half-spaces.
 * Time goes as exp(-iwt). Everything is listed in the order in which the light meets it.
 * doc/solver.md gives the method. */
#ifndef GS_RCWA_H
#define GS_RCWA_H

#include "geometry/outline.h"

/* Permittivities across and along z. */
typedef struct {
    gs_complex across, along;
} gs_medium;

typedef struct {
    gs_xy period;
    gs_outline outline;   /* not yet placed */
    const double *insets; /* of each slice of the patterned layer; the slices are equally thick */
    gs_int slices;
    const double *heights; /* several only if there is one slice: they share its modes */
    gs_int height_count;
    const double *thickness; /* of the films before, then of those after */
} gs_cell;

/* What the cells of one call share. */
typedef struct {
    const double *wavelengths;
    gs_int wavelength_count;
    gs_int films_before, films_after;
    /* For each wavelength: entrance, films before, inside and outside the outline, films after,
     * exit. */
    const gs_medium *media;
    double theta, phi;          /* degrees */
    gs_complex polarisation[2]; /* p and s, of unit length */
    gs_int harmonics;           /* at most */
    bool use_symmetry, whole_jones;
} gs_setting;

static inline gs_int gs_media_count(const gs_setting *setting)
{
    return setting->films_before + setting->films_after + 4;
}

enum { GS_REFLECTED, GS_TRANSMITTED, GS_SIDES };
enum { GS_MOST_HARMONICS = 20001, GS_LARGEST_BASIS = 3000 };

typedef struct {
    double power[GS_SIDES];
    /* [side][in][out] in the p and s basis. Unless whole_jones, only its product with the given
     * polarisation is right. */
    gs_complex jones[GS_SIDES][2][2];
} gs_response;

typedef struct {
    int m, n;
} gs_order;

typedef struct {
    gs_response *responses;  /* heights x wavelengths */
    gs_int harmonics, basis; /* set by the solver: the orders kept, and the eigenproblem's size */
    /* Optional, for the first height: room for setting.harmonics orders, and for wavelengths x
     * sides x that many efficiencies. */
    gs_order *orders;
    double *efficiencies;
} gs_solution;

/* Each slice's outline. NULL, with atom:impossible, if the cell cannot be built. */
gs_outline *gs_place_slices(gs_context *ctx, const gs_cell *cell);

bool gs_simulate(gs_context *ctx, const gs_setting *setting, const gs_cell *cells, gs_int count,
                 gs_solution *solutions);

#endif
