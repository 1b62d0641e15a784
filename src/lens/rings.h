/* An aperture summed around the axis, so that a point costs thousands of terms and not millions.
 * On the axis that holds for any aperture; beside it, for a lens near its focus. */
#ifndef GS_RINGS_H
#define GS_RINGS_H

#include "lens/aperture.h"

typedef struct {
    gs_int count;
    double *squared_radius;
    gs_complex *source; /* field times area */
    double wavenumber, focal_length;
    double zones;        /* the Fresnel number at the focal length */
    double perfect;      /* the field there if every cell were clear and in phase */
    double transmission; /* the share of the power that passes */
    double area;
} gs_rings;

/* They are exact at the focal length, and good to about 1e-4 from a third of it to three times. */
gs_rings gs_gather_rings(gs_context *ctx, const gs_aperture *aperture, double focal_length);

/* The intensity at the focal length, as a share of the perfect one. */
double gs_strehl(const gs_rings *rings);

/* The intensity on the axis at *count rising heights over that range, which resolve its peaks. */
bool gs_scan_axis(gs_context *ctx, const gs_rings *rings, double **z, double **intensity,
                  gs_int *count);

/* As gs_propagate. */
bool gs_propagate_rings(gs_context *ctx, const gs_rings *rings, gs_xy pitch, gs_window window,
                        gs_complex *field);

#endif
