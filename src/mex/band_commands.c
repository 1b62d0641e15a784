/* Curves cross with a column each, on a rising axis. */
#include "mex/commands.h"

#include "base/cubic.h"
#include "data/resonance.h"
#include "filter/gssg.h"
#include "filter/reading.h"

/* The first curve, of *count. */
static gs_curve read_curves(gs_call *call, gs_int *count)
{
    gs_curve curve = {gs_finite(call->ctx, call->in[0], "axis", GS_ANY),
                      .count = gs_length(call->in[0])};
    *count = gs_width(call->in[1]);
    curve.y = gs_doubles(call->ctx, call->in[1], "curves", *count * curve.count);
    if (curve.count < 2)
        gs_fail(call->ctx, "input:size", "A spectrum needs at least two points to have bands.");
    return curve;
}

enum { TOP, HEIGHT, CENTRE, WIDTH, IS_OPEN, AT_LINE, BAND_ROWS };

static void write_band(gs_band band, double *column)
{
    column[TOP] = band.top;
    column[HEIGHT] = band.height;
    column[CENTRE] = gs_band_centre(band);
    column[WIDTH] = gs_band_width(band);
    column[IS_OPEN] = band.is_open[0] || band.is_open[1];
}

/* bands = (axis, curves, lines): a column for each line of each curve */
static void bands_near_command(gs_call *call)
{
    gs_int count;
    gs_curve curve = read_curves(call, &count);
    const gs_int line_count = gs_length(call->in[2]);
    const double *lines = gs_finite(call->ctx, call->in[2], "lines", GS_ANY);
    double *bands = gs_ok(call->ctx) ? gs_new_result(call, 0, BAND_ROWS, line_count * count) : NULL;
    for (gs_int i = 0; bands && i < count && gs_carry_on(call->ctx); i++, curve.y += curve.count)
        for (gs_int k = 0; k < line_count; k++, bands += BAND_ROWS) {
            const gs_stencil line = gs_stencil_at(curve.axis, curve.count, lines[k]);
            write_band(gs_band_near(curve, lines[k]), bands);
            bands[AT_LINE] = gs_stencil_sum(&line, line.weight, curve.y);
        }
}

/* [bands, curve_numbers] = (axis, curves, least_height) */
static void all_bands_command(gs_call *call)
{
    gs_int count, found = 0;
    const gs_curve first = read_curves(call, &count);
    const double least = gs_number(call->ctx, call->in[2], "least_height", -INFINITY, INFINITY);
    double *bands = NULL, *numbers = NULL;
    for (int round = 0; round < 2 && gs_ok(call->ctx); round++) {
        if (round == 1) {
            bands = gs_new_result(call, 0, BAND_ROWS, found);
            numbers = gs_new_result(call, 1, 1, found);
            found = 0;
        }
        for (gs_int i = 0; i < count && gs_carry_on(call->ctx); i++) {
            const gs_curve curve = {first.axis, first.y + i * first.count, first.count};
            for (gs_int cursor = 0, j; (j = gs_next_band(curve, &cursor)) >= 0;) {
                if (j == 0 || j == curve.count - 1 || !(curve.y[j] >= least))
                    continue;
                if (bands) {
                    write_band(gs_band_at(curve, j, GS_BAND_SHARE), bands + found * BAND_ROWS);
                    numbers[found] = (double)i + 1;
                }
                found++;
            }
        }
    }
}

/* curves = (axis, curves, level) */
static void gaussian_form_command(gs_call *call)
{
    gs_int count;
    gs_curve curve = read_curves(call, &count);
    const double level = gs_number(call->ctx, call->in[2], "Level", -INFINITY, INFINITY);
    double *y = gs_ok(call->ctx) ? gs_new_result(call, 0, curve.count, count) : NULL;
    for (gs_int i = 0; i < count && gs_carry_on(call->ctx); i++, curve.y += curve.count)
        gs_gaussian_form(curve, level, y + i * curve.count);
}

/* row = (axis, centres, widths) */
static void gaussians_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int points = gs_length(call->in[0]), count = gs_length(call->in[1]);
    const double *axis = gs_finite(ctx, call->in[0], "axis", points),
                 *centres = gs_finite(ctx, call->in[1], "centers", count),
                 *widths = gs_finite(ctx, call->in[2], "widths", count);
    double *y = gs_new_result(call, 0, 1, points);
    for (gs_int k = 0; k < count && gs_carry_on(ctx); k++)
        gs_add_gaussian(axis, points, centres[k], widths[k], y);
}

/* [first, weights] = (axis, points): the samples that give each point, and four weights for them */
static void stencils_command(gs_call *call)
{
    const gs_int count = gs_length(call->in[0]), wanted = gs_length(call->in[1]);
    const double *axis = gs_finite(call->ctx, call->in[0], "axis", count),
                 *points = gs_finite(call->ctx, call->in[1], "points", wanted);
    double *first = gs_new_result(call, 0, 1, wanted), *weights = gs_new_result(call, 1, 4, wanted);
    for (gs_int j = 0; gs_ok(call->ctx) && count > 0 && j < wanted; j++) {
        const gs_stencil s = gs_stencil_at(axis, count, points[j]);
        first[j] = (double)s.first + 1;
        /* A point that misses a sample by rounding alone needs none of its neighbours. */
        for (gs_int k = 0; k < s.count; k++)
            weights[4 * j + k] = round(s.weight[k] * 1e9) / 1e9;
    }
}

/* levels = (Y, reading), or mismatches = (Y, reading, targets) */
static void read_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int count = gs_length(call->in[0]);
    const gs_table y = gs_read_table(ctx, call->in[0], "Y", count);
    const gs_reading reading =
        (gs_reading)gs_whole(ctx, call->in[1], "reading", 0, GS_READINGS - 1);
    const gs_table targets =
        call->in_count > 2 ? gs_read_table(ctx, call->in[2], "targets", count) : (gs_table){0};
    double *result = gs_new_result(call, 0, gs_height(call->in[0]), gs_width(call->in[0]));
    gs_complex slope;
    for (gs_int i = 0; gs_ok(ctx) && i < count; i++)
        result[i] = targets.real
                        ? gs_mismatch(reading, gs_entry_of(y, i), gs_entry_of(targets, i), &slope)
                        : gs_read_level(reading, gs_entry_of(y, i), &slope);
}

/* [centre; width; strength; misfit] = (axis, y) */
static void fit_resonance_command(gs_call *call)
{
    const gs_int count = gs_length(call->in[0]);
    const double *axis = gs_finite(call->ctx, call->in[0], "axis", count);
    const gs_table y = gs_read_table(call->ctx, call->in[1], "y", count);
    if (count < 8)
        gs_fail(call->ctx, "input:size", "A resonance needs at least 8 points.");
    if (gs_ok(call->ctx))
        *(gs_resonance *)gs_new_result(call, 0, 4, 1) = gs_fit_resonance(call->ctx, axis, y, count);
}

const gs_command gs_band_commands[] = {
    {"fit_resonance", fit_resonance_command, 2},
    {"bands_near", bands_near_command, 3},
    {"all_bands", all_bands_command, 3},
    {"gaussian_form", gaussian_form_command, 3},
    {"gaussians", gaussians_command, 3},
    {"stencils", stencils_command, 2},
    {"read", read_command, 2},
    {NULL},
};
