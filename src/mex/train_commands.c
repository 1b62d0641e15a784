#include "mex/commands.h"

#include "train/trainer.h"

#include <math.h>
#include <string.h>

static gs_recipe read_recipe(gs_context *ctx, const mxArray *s)
{
    const double below_one = 0.9999;
    return (gs_recipe){
        .optimiser = {.soap = gs_whole_field(ctx, s, "soap", 0, 1),
                      .beta1 = gs_number_field(ctx, s, "beta1", 0, below_one),
                      .beta2 = gs_number_field(ctx, s, "beta2", 0, below_one),
                      .decay = gs_number_field(ctx, s, "WeightDecay", 0, 10),
                      .covariance_interval =
                          gs_whole_field(ctx, s, "covariance_interval", 1, 10000),
                      .refresh_interval = gs_whole_field(ctx, s, "refresh_interval", 1, 10000)},
        .batch = gs_whole_field(ctx, s, "BatchSize", 1, 4096),
        .rate = gs_number_field(ctx, s, "LearningRate", 0, 1),
        .warmup = gs_number_field(ctx, s, "warmup", 0, below_one),
        .clip = gs_number_field(ctx, s, "clip", 0, INFINITY),
        .smoothing = gs_number_field(ctx, s, "smoothing", 0, 1),
        .anchor = gs_number_field(ctx, s, "anchor", 0, 100),
        .dropout = gs_number_field(ctx, s, "Dropout", 0, 0.9),
        .seed = (uint64_t)gs_whole_field(ctx, s, "Seed", 0, GS_LARGEST_WHOLE)};
}

/* Training works on copies that are aligned for the vector loops. */
static float *aligned_copy(gs_context *ctx, const float *from, gs_int count)
{
    float *copy = GS_NEW(ctx, float, count);
    return copy && from ? memcpy(copy, from, (size_t)count * sizeof *copy) : copy;
}

static mxArray *to_host(const float *from, gs_int count)
{
    mxArray *column = GS_NEW_ARRAY(mxSINGLE_CLASS, false, count, 1);
    memcpy(mxGetData(column), from, (size_t)count * sizeof *from);
    return column;
}

/* [weights, memory, losses, gradient] = (network, X, shape, targets, rows, recipe, memory, step,
 *                                      progress, [threads]) */
static void train_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const mxArray *const *in = call->in;
    const gs_recipe recipe = read_recipe(ctx, in[5]);
    gs_model model;
    gs_net net;
    gs_lessons lessons = {.row_count = gs_length(in[4])};
    if (!gs_read_model(ctx, in[0], &model) ||
        !gs_read_samples(ctx, &model, in[1], in[2], &lessons.samples, &(gs_outside){0}) ||
        !gs_open_model(ctx, &model, recipe.dropout > 0 ? GS_WITH_DROPOUT : GS_DERIVATIVES, &net))
        return;
    lessons.targets =
        gs_array(ctx, in[3], "targets", mxSINGLE_CLASS, lessons.samples.count * net.output.count);
    lessons.rows = gs_indices(ctx, in[4], "rows", lessons.samples.count);
    if (lessons.row_count == 0)
        gs_fail(ctx, "input:size", "There are no rows to train on.");

    const gs_int step = gs_whole(ctx, in[7], "step", 0, (gs_int)1 << 40);
    const gs_int floats = gs_training_memory(&net, &recipe.optimiser);
    const float *memory = step > 0 ? gs_array(ctx, in[6], "memory", mxSINGLE_CLASS, floats) : NULL;
    const double *progress = gs_finite(ctx, in[8], "progress", GS_ANY);
    gs_read_threads(call, 9);
    call->out[2] = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, 1, gs_length(in[8]));
    gs_state state = {aligned_copy(ctx, model.weights, net.weight_count),
                      aligned_copy(ctx, memory, floats), GS_NEW(ctx, float, net.weight_count), step,
                      mxGetPr(call->out[2])};
    if (!gs_ok(ctx) ||
        !gs_train(ctx, &model, &net, &recipe, lessons, progress, gs_length(in[8]), &state))
        return;
    call->out[0] = to_host(state.weights, net.weight_count);
    call->out[1] = to_host(state.memory, floats);
    if (call->out_count > 3)
        call->out[3] = to_host(state.gradient, net.weight_count);
}

const gs_command gs_train_commands[] = {
    {"train", train_command, 9},
    {NULL},
};
