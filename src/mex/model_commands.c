#include "mex/commands.h"

#include <stdio.h>

static gs_spectra spectra_of(const mxArray *array)
{
    return (gs_spectra){mxGetPr(array), mxIsComplex(array) ? mxGetPi(array) : NULL};
}

static void evaluate(gs_call *call, bool slopes)
{
    gs_context *ctx = call->ctx;
    gs_model model;
    gs_samples samples = {0};
    gs_outside outside = {0};
    if (!gs_read_model(ctx, call->in[0], &model) ||
        !gs_read_samples(ctx, &model, call->in[1], gs_optional(call, 2), &samples, &outside))
        return;
    const mxArray *positions = gs_optional(call, 3);
    if (positions)
        gs_read_positions(ctx, positions, &model);
    gs_read_threads(call, 4);
    if (!gs_ok(ctx))
        return;
    const gs_sizes *sizes = &model.sizes;
    const gs_int points = positions ? model.axes.wanted_count : sizes->points;
    const gs_int shape[] = {samples.count, points, slopes ? sizes->parameters : sizes->channels,
                            sizes->channels};
    call->out[0] = gs_new_array(mxDOUBLE_CLASS, sizes->kind == GS_COMPLEX, slopes ? 4 : 3, shape);
    (slopes ? gs_jacobian : gs_predict)(ctx, &model, samples, spectra_of(call->out[0]));

    /* How many samples lie outside the training range, then the first one's row and column. */
    call->out[1] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 1, outside.count ? 3 : 1);
    if (outside.count) {
        double *report = mxGetPr(call->out[1]);
        report[0] = (double)outside.count;
        report[1] = (double)outside.sample + 1;
        report[2] = (double)outside.parameter + 1;
    }
}

/* [Y, outside] = (network, X, [shape], [positions], [threads]) */
static void predict_command(gs_call *call)
{
    evaluate(call, false);
}

static void jacobian_command(gs_call *call)
{
    evaluate(call, true);
}

/* [names, values, poles] = (network, x, shape): what one sample leaves in the first member. The
 * poles have a column each: centre, width, and the real and imaginary residue. */
static void inspect_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    gs_model model;
    gs_samples samples;
    gs_net net;
    if (!gs_read_model(ctx, call->in[0], &model) ||
        !gs_read_samples(ctx, &model, call->in[1], call->in[2], &samples, &(gs_outside){0}) ||
        (samples.count != 1 && !gs_fail(ctx, "input:size", "Give one geometry.")) ||
        !gs_open_model(ctx, &model, GS_DERIVATIVES, &net))
        return;
    gs_pass pass = gs_new_pass(ctx, &net, 1, false);
    if (!gs_ok(ctx))
        return;
    pass.weights = model.weights;
    gs_encode_input(&model, samples, 0, pass.value, net.kernels->lanes);
    net.kernels->forward(net.ops, net.op_count, &pass);
    call->out[0] = mxCreateCellMatrix(1, (mwSize)net.view_count);
    call->out[1] = mxCreateCellMatrix(1, (mwSize)net.view_count);
    for (gs_int k = 0; k < net.view_count; k++) {
        const gs_span rows = net.views[k].rows;
        mxArray *values = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 1, rows.count);
        for (gs_int row = 0; row < rows.count; row++)
            mxGetPr(values)[row] = pass.value[gs_place(&net, 0, rows.first + row)];
        mxSetCell(call->out[0], (mwIndex)k, mxCreateString(net.views[k].name));
        mxSetCell(call->out[1], (mwIndex)k, values);
    }
    gs_read_poles(&net, &pass,
                  (gs_pole *)gs_new_result(call, 2, GS_POLE_ROWS, net.poles.count / GS_POLE_ROWS));
}

#define NAME(name, least, greatest) #name,
static const char *size_names[] = {GS_SIZES(NAME)};
#undef NAME

/* names = () */
static void size_names_command(gs_call *call)
{
    call->out[0] = mxCreateCellMatrix(1, GS_SIZE_COUNT);
    for (mwIndex i = 0; i < GS_SIZE_COUNT; i++)
        mxSetCell(call->out[0], i, mxCreateString(size_names[i]));
}

/* sizes = (network), as a struct */
static void sizes_command(gs_call *call)
{
    gs_model model;
    if (!gs_read_model(call->ctx, call->in[0], &model))
        return;
    call->out[0] = mxCreateStructMatrix(1, 1, GS_SIZE_COUNT, size_names);
#define SET(name, least, greatest)                                                                 \
    mxSetField(call->out[0], 0, #name, mxCreateDoubleScalar((double)model.sizes.name));
    GS_SIZES(SET)
#undef SET
}

/* [weights, layer_names, layer_table, kernels] = (network, seed) */
static void initialise_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int seed = gs_whole(ctx, call->in[1], "Seed", 0, GS_LARGEST_WHOLE);
    gs_model model;
    gs_net net;
    if (!gs_read_model(ctx, call->in[0], &model) ||
        !gs_build_net(ctx, &model.sizes, model.axes, GS_VALUES_ONLY, &net))
        return;
    call->out[0] = GS_NEW_ARRAY(mxSINGLE_CLASS, false, net.weight_count, 1);
    gs_initial_weights(&net, (uint64_t)seed, mxGetData(call->out[0]));

    /* A row per layer: its first weight, its inputs and its outputs. */
    const gs_int count = net.layer_count;
    call->out[1] = mxCreateCellMatrix((mwSize)count, 1);
    call->out[2] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, count, 3);
    double *table = mxGetPr(call->out[2]);
    for (gs_int i = 0; i < count; i++) {
        const gs_layer *layer = &net.layers[i];
        char name[64];
        snprintf(name, sizeof name, layer->number ? "%s_%td" : "%s", layer->name, layer->number);
        mxSetCell(call->out[1], (mwIndex)i, mxCreateString(name));
        table[i] = (double)layer->op->weights + 1;
        table[count + i] = (double)layer->op->fan_in;
        table[2 * count + i] = (double)layer->op->fan_out;
    }
    call->out[3] = mxCreateString(net.kernels->name);
}

/* targets = (network, Y) */
static void encode_command(gs_call *call)
{
    gs_model model;
    if (!gs_read_model(call->ctx, call->in[0], &model))
        return;
    const gs_int count = gs_height(call->in[1]),
                 columns = model.sizes.channels * model.sizes.points;
    gs_table spectra;
    spectra.real =
        gs_complex_array(call->ctx, call->in[1], "Y", count * columns, &spectra.imaginary);
    if (!gs_ok(call->ctx))
        return;
    call->out[0] = GS_NEW_ARRAY(mxSINGLE_CLASS, false, gs_parts(&model.sizes) * columns, count);
    gs_encode_targets(&model, spectra, count, mxGetData(call->out[0]));
}

/* Y = (network, outputs) */
static void decode_command(gs_call *call)
{
    gs_model model;
    if (!gs_read_model(call->ctx, call->in[0], &model))
        return;
    const gs_sizes *sizes = &model.sizes;
    const gs_int width = sizes->channels * gs_parts(sizes) * sizes->points;
    const gs_int count = gs_length(call->in[1]) / width;
    const float *outputs =
        gs_array(call->ctx, call->in[1], "outputs", mxSINGLE_CLASS, count * width);
    if (!gs_ok(call->ctx))
        return;
    call->out[0] = GS_NEW_ARRAY(mxDOUBLE_CLASS, sizes->kind == GS_COMPLEX, count, sizes->points,
                                sizes->channels);
    gs_decode(&model, (gs_outputs){outputs, 1, width, count, sizes->points},
              spectra_of(call->out[0]), count);
}

const gs_command gs_model_commands[] = {
    {"predict", predict_command, 2},
    {"jacobian", jacobian_command, 2},
    {"size_names", size_names_command, 0},
    {"sizes", sizes_command, 1},
    {"initialise", initialise_command, 2},
    {"encode", encode_command, 2},
    {"decode", decode_command, 2},
    {"inspect", inspect_command, 3},
    {NULL},
};
