/* The Fourier series of one slice's outline, which no wavelength or material changes. */
#ifndef GS_PATTERN_H
#define GS_PATTERN_H

#include "base/fft.h"
#include "rcwa/basis.h"

/* A band across the cell in which nothing changes along one axis. */
typedef struct {
    gs_complex *inside; /* the outline's series along the other axis */
    gs_complex *band;   /* the band's own series */
} gs_strip;

typedef struct {
    gs_order span;    /* tables run to the differences of two orders */
    gs_complex *fill; /* the outline's indicator */

    /* A rectilinear outline has strips for the x and y components; any other has the field n n'. */
    gs_strip *strips[2];
    gs_int strip_count[2];
    gs_complex *normal_xx, *normal_xy;
} gs_pattern;

/* The side of the grid on which the normal field is sampled. */
gs_int gs_normal_grid(gs_int harmonics);

bool gs_make_pattern(gs_context *ctx, const gs_outline *outline, gs_xy period, gs_order most,
                     gs_fft *fft, gs_int grid, gs_pattern *pattern);

/* Whether the outline survives a change of signs, after an exchange of x and y if `swapped`. */
bool gs_has_symmetry(const gs_pattern *pattern, gs_order signs, bool swapped);

#endif
