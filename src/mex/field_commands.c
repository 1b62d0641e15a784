/* Propagation. An aperture crosses as a struct: map, pitch, t (one per cell) and wavenumber. */
#include "mex/commands.h"

#include "base/fft.h"
#include "data/bands.h"
#include "lens/rings.h"
#include "lens/spot.h"

static const double shortest = 1e-15, longest = 1e15;

static gs_aperture read_aperture(gs_context *ctx, const mxArray *s)
{
    const mxArray *t = gs_field(ctx, s, "t");
    return (gs_aperture){gs_read_sites(ctx, s, gs_length(t)),
                         gs_read_complex(ctx, t, "t", gs_length(t)),
                         gs_number_field(ctx, s, "wavenumber", 1 / longest, 1 / shortest)};
}

static gs_ruler read_ruler(gs_context *ctx, const mxArray *array)
{
    const gs_int *n =
        gs_finite(ctx, array, "ruler", 3) ? gs_indices(ctx, array, "ruler", 1 << 20) : NULL;
    if (n && n[1] > 0 && n[2] > 0)
        gs_fail(ctx, "input:range", "A ruler has a stride or parts, not both.");
    return n ? (gs_ruler){n[0] + 1, n[1] + 1, n[2] + 1} : (gs_ruler){1, 1, 1};
}

/* field = (aperture, x, y, z, focal_length, [threads]), with a column per x and z. A ruler is
 * [count, stride, parts]. With a focal length, the aperture is taken as rings. */
static void propagate_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_aperture aperture = read_aperture(ctx, call->in[0]);
    const gs_window window = {read_ruler(ctx, call->in[1]), read_ruler(ctx, call->in[2]),
                              gs_finite(ctx, call->in[3], "z", GS_ANY), gs_length(call->in[3])};
    const gs_int columns = window.x.count * window.planes;
    gs_read_threads(call, 5);
    gs_complex *field = GS_NEW(ctx, gs_complex, window.y.count * columns);
    if (field && gs_optional(call, 4)) {
        const gs_rings rings = gs_gather_rings(
            ctx, &aperture, gs_number(ctx, call->in[4], "FocalLength", shortest, longest));
        if (gs_ok(ctx))
            gs_propagate_rings(ctx, &rings, aperture.sites.pitch, window, field);
    } else if (field) {
        gs_propagate(ctx, &aperture, window, field);
    }
    if (gs_ok(ctx))
        gs_complex_result(call, 0, field, window.y.count, columns);
}

/* [figures, z, intensity] = (aperture, focal_length, [threads]). The figures are the peak's place,
 * its height and its length at 0.8 of that; the Strehl ratio; the transmission; the area. */
static void axis_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_aperture aperture = read_aperture(ctx, call->in[0]);
    const double focal_length = gs_number(ctx, call->in[1], "FocalLength", shortest, longest);
    gs_read_threads(call, 2);
    if (!gs_ok(ctx))
        return;
    const gs_rings rings = gs_gather_rings(ctx, &aperture, focal_length);
    double *z, *intensity;
    gs_int count, top = 0;
    if (!gs_scan_axis(ctx, &rings, &z, &intensity, &count))
        return;
    for (gs_int k = 1; k < count; k++)
        top = intensity[k] > intensity[top] ? k : top;
    const gs_band peak = gs_band_at((gs_curve){z, intensity, count}, top, 0.8);
    const double figures[] = {peak.top,          peak.height,        gs_closed_width(peak),
                              gs_strehl(&rings), rings.transmission, rings.area};
    gs_copy_result(call, 0, figures, GS_COUNT(figures), 1);
    gs_copy_result(call, 1, z, 1, count);
    gs_copy_result(call, 2, intensity, 1, count);
}

/* [figures, modulations] = (image, step, frequencies). The figures are x, y, width and sum. */
static void spot_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const double *step = gs_finite(ctx, call->in[1], "step", 2),
                 *frequencies = gs_finite(ctx, call->in[2], "frequencies", GS_ANY),
                 *values = gs_finite(ctx, call->in[0], "image", GS_ANY);
    if (gs_length(call->in[0]) == 0)
        gs_fail(ctx, "input:size", "The image is empty.");
    if (!gs_ok(ctx))
        return;
    const gs_image image = {
        values, gs_height(call->in[0]), gs_width(call->in[0]), {step[0], step[1]}};
    const gs_spot spot = gs_measure_spot(ctx, image);
    gs_copy_result(call, 0, (double[]){spot.at.x, spot.at.y, spot.width, spot.sum}, 4, 1);
    double *modulations = gs_new_result(call, 1, 1, gs_length(call->in[2]));
    for (gs_int k = 0; k < gs_length(call->in[2]); k++)
        modulations[k] = gs_modulation(image, frequencies[k]);
}

/* shares = (aperture, least_size): an odd square, with the axis in its middle */
static void far_command(gs_call *call)
{
    const gs_aperture aperture = read_aperture(call->ctx, call->in[0]);
    const gs_int least = gs_whole(call->ctx, call->in[1], "size", 1, 4096);
    const gs_int size =
        gs_fast_size(GS_MAX(least, GS_MAX(aperture.sites.rows, aperture.sites.columns)), true);
    if (gs_ok(call->ctx))
        gs_far_field(call->ctx, &aperture, size, gs_new_result(call, 0, size, size));
}

const gs_command gs_field_commands[] = {
    {"propagate", propagate_command, 5},
    {"axis", axis_command, 2},
    {"spot", spot_command, 3},
    {"far", far_command, 2},
    {NULL},
};
