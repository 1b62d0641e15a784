#include "mex/commands.h"

#include "data/sampling.h"
#include "geometry/clearance.h"
#include "rcwa/rcwa.h"

#include <math.h>

enum { MOST_VERTICES = 2000, MOST_SLICES = 200, MOST_FILMS = 1000 };

/* A field of `least` to `most` finite numbers; *count receives how many. */
static const double *list_field(gs_context *ctx, const mxArray *s, const char *name, gs_int least,
                                gs_int most, gs_int *count)
{
    const mxArray *field = gs_field(ctx, s, name);
    const gs_int length = gs_length(field);
    if (length < least || length > most)
        gs_fail(ctx, "input:size", "'%s' has %td elements; it may have %td to %td.", name, length,
                least, most);
    if (count)
        *count = length;
    return gs_finite(ctx, field, name, GS_ANY);
}

static const double *lengths_field(gs_context *ctx, const mxArray *s, const char *name,
                                   gs_int least, gs_int most, gs_int *count)
{
    gs_int length;
    const double *values = list_field(ctx, s, name, least, most, &length);
    for (gs_int i = 0; values && i < length; i++)
        if (!(values[i] > 1e-30 && values[i] < 1e30))
            gs_fail(ctx, "input:range", "'%s' must be above 0.", name);
    if (count)
        *count = length;
    return values;
}

static gs_cell read_cell(gs_context *ctx, const mxArray *s, gs_int films)
{
    gs_cell cell = {0};
    const double *period = lengths_field(ctx, s, "period", 2, 2, NULL),
                 *radii = list_field(ctx, s, "radii", 3, 3, NULL);
    gs_int numbers;
    cell.outline.vertices =
        (const gs_xy *)list_field(ctx, s, "vertices", 0, 2 * (gs_int)MOST_VERTICES, &numbers);
    cell.outline.count = numbers / 2;
    cell.outline.turn = gs_direction(gs_number_field(ctx, s, "rotation", -1e9, 1e9));
    cell.outline.is_line = gs_whole_field(ctx, s, "is_line", 0, 1);
    cell.insets = list_field(ctx, s, "insets", 1, MOST_SLICES, &cell.slices);
    cell.heights =
        lengths_field(ctx, s, "heights", 1, cell.slices > 1 ? 1 : 1024, &cell.height_count);
    if (films >= 0)
        cell.thickness = lengths_field(ctx, s, "thickness", films, films, NULL);
    if (period && radii) {
        cell.period = (gs_xy){period[0], period[1]};
        cell.outline.radii = (gs_xy){radii[0], radii[1]};
        cell.outline.inner_radius = radii[2];
    }
    return cell;
}

static gs_complex *complex_field(gs_context *ctx, const mxArray *s, const char *name, gs_int count)
{
    return gs_read_complex(ctx, gs_field(ctx, s, name), name, count);
}

static gs_setting read_setting(gs_context *ctx, const mxArray *s)
{
    gs_setting setting = {.films_before = gs_whole_field(ctx, s, "films_before", 0, MOST_FILMS),
                          .films_after = gs_whole_field(ctx, s, "films_after", 0, MOST_FILMS),
                          .theta = gs_number_field(ctx, s, "Theta", -89.999, 89.999),
                          .phi = gs_number_field(ctx, s, "Phi", -1e9, 1e9),
                          .harmonics = gs_whole_field(ctx, s, "Harmonics", 1, GS_MOST_HARMONICS),
                          .use_symmetry = gs_whole_field(ctx, s, "Symmetry", 0, 1),
                          .whole_jones = gs_whole_field(ctx, s, "whole_jones", 0, 1)};
    setting.wavelengths =
        lengths_field(ctx, s, "wavelength", 1, 1000000, &setting.wavelength_count);
    setting.media = (const gs_medium *)complex_field(
        ctx, s, "media", 2 * gs_media_count(&setting) * setting.wavelength_count);
    const gs_complex *polarisation = complex_field(ctx, s, "polarisation", 2);
    for (int k = 0; polarisation && k < 2; k++)
        setting.polarisation[k] = polarisation[k];
    if (setting.polarisation[0] == 0 && setting.polarisation[1] == 0)
        gs_fail(ctx, "input:range", "The polarisation must not be zero.");
    return setting;
}

/* [loops, clearance] = (cell): each slice's outer and inner outline, and the narrowest part inside
 * and outside them. Fails if the cell is impossible. */
static void check_cell_command(gs_call *call)
{
    const gs_cell cell = read_cell(call->ctx, call->in[0], GS_ANY);
    const gs_outline *outlines = gs_ok(call->ctx) ? gs_place_slices(call->ctx, &cell) : NULL;
    if (!outlines || call->out_count == 0)
        return;
    call->out[0] = mxCreateCellMatrix(2, (mwSize)cell.slices);
    for (gs_int k = 0; k < 2 * cell.slices; k++) {
        const gs_int count = gs_trace_outline(&outlines[k / 2], k % 2, NULL);
        mxArray *loop = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 2, count);
        gs_trace_outline(&outlines[k / 2], k % 2, mxGetData(loop));
        mxSetCell(call->out[0], (mwIndex)k, loop);
    }
    double *least = gs_new_result(call, 1, 1, 2);
    for (gs_int k = 0; call->out_count > 1 && k < cell.slices; k++) {
        const gs_clearance c = gs_measure_clearance(call->ctx, &outlines[k], cell.period);
        least[0] = k ? fmin(least[0], c.inside) : c.inside;
        least[1] = k ? fmin(least[1], c.outside) : c.outside;
    }
}

static void return_responses(gs_call *call, const gs_response *responses, gs_int wavelengths,
                             gs_int rows)
{
    call->out[0] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, GS_SIDES, wavelengths, rows);
    call->out[1] = GS_NEW_ARRAY(mxDOUBLE_CLASS, true, 2, 2, GS_SIDES, wavelengths, rows);
    double *power = mxGetPr(call->out[0]), *real = mxGetPr(call->out[1]),
           *imaginary = mxGetPi(call->out[1]);
    for (gs_int i = 0; i < GS_SIDES * wavelengths * rows; i++) {
        const gs_response *response = &responses[i / GS_SIDES];
        power[i] = response->power[i % GS_SIDES];
        for (int k = 0; k < 4; k++) {
            real[4 * i + k] = creal(response->jones[i % GS_SIDES][k / 2][k % 2]);
            imaginary[4 * i + k] = cimag(response->jones[i % GS_SIDES][k / 2][k % 2]);
        }
    }
}

/* [powers, jones, sizes, orders, efficiencies] = (setting, cells, [threads]) */
static void simulate_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_setting setting = read_setting(ctx, call->in[0]);
    const gs_int count = gs_length(call->in[1]), wavelengths = setting.wavelength_count;
    if (!mxIsCell(call->in[1]) || count == 0)
        gs_fail(ctx, "input:class", "The cells must come in a cell array.");
    gs_read_threads(call, 2);
    gs_cell *cells = GS_NEW(ctx, gs_cell, count);
    gs_solution *solutions = GS_NEW(ctx, gs_solution, count);
    gs_int rows = 0;
    for (gs_int i = 0; i < count && gs_ok(ctx); i++) {
        cells[i] = read_cell(ctx, mxGetCell(call->in[1], (mwIndex)i),
                             setting.films_before + setting.films_after);
        rows += cells[i].height_count;
    }
    gs_response *responses = GS_NEW(ctx, gs_response, rows * wavelengths);
    gs_order *orders = GS_NEW(ctx, gs_order, setting.harmonics);
    if (!gs_ok(ctx))
        return;
    for (gs_int i = 0, row = 0; i < count; row += cells[i++].height_count)
        solutions[i].responses = responses + row * wavelengths;
    if (call->out_count > 3) {
        call->out[4] =
            GS_NEW_ARRAY(mxDOUBLE_CLASS, false, setting.harmonics, GS_SIDES, wavelengths);
        solutions[0].efficiencies = mxGetPr(call->out[4]);
        solutions[0].orders = orders;
    }
    if (!gs_simulate(ctx, &setting, cells, count, solutions))
        return;

    return_responses(call, responses, wavelengths, rows);
    call->out[2] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 2, count);
    call->out[3] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 2, solutions[0].harmonics);
    double *sizes = mxGetPr(call->out[2]), *numbers = mxGetPr(call->out[3]);
    for (gs_int i = 0; i < count; i++) {
        sizes[2 * i] = (double)solutions[i].harmonics;
        sizes[2 * i + 1] = (double)solutions[i].basis;
    }
    for (gs_int i = 0; i < solutions[0].harmonics; i++) {
        numbers[2 * i] = orders[i].m;
        numbers[2 * i + 1] = orders[i].n;
    }
}

/* points = (is_sobol, count, dimensions, seed) */
static void sample_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const bool is_sobol = gs_whole(ctx, call->in[0], "is_sobol", 0, 1);
    const gs_int count = gs_whole(ctx, call->in[1], "Samples", 1, 10000000);
    const gs_int dimensions = gs_whole(ctx, call->in[2], "dimensions", 1, 100000);
    const uint64_t seed = (uint64_t)gs_whole(ctx, call->in[3], "Seed", 0, GS_LARGEST_WHOLE);
    if (!gs_ok(ctx))
        return;
    call->out[0] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, count, dimensions);
    if (is_sobol)
        gs_fill_cube(ctx, count, dimensions, seed, mxGetPr(call->out[0]));
    else
        gs_latin_hypercube(ctx, count, dimensions, seed, mxGetPr(call->out[0]));
}

const gs_command gs_solver_commands[] = {
    {"check_cell", check_cell_command, 1},
    {"simulate", simulate_command, 2},
    {"sample", sample_command, 4},
    {NULL},
};
