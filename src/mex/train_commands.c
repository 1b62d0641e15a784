#include "mex/commands.h"

#include "filter/tandem.h"
#include "train/supervised.h"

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

/* Both training commands end in the arguments (recipe, memory, step, progress, [threads]), from
 * `first` on, and return [weights, memory, losses, gradient]. */
typedef struct {
    gs_steps steps;
    gs_state state;
    gs_int memory;
} run;

static run begin_run(gs_call *call, int first, const gs_net *net, const gs_recipe *recipe,
                     const float *weights)
{
    gs_context *ctx = call->ctx;
    const mxArray *const *in = call->in + first;
    const gs_int step = gs_whole(ctx, in[2], "step", 0, (gs_int)1 << 40);
    const gs_int floats = gs_training_memory(net, &recipe->optimiser);
    const float *memory = step > 0 ? gs_array(ctx, in[1], "memory", mxSINGLE_CLASS, floats) : NULL;
    gs_read_threads(call, first + 4);
    return (run){{gs_finite(ctx, in[3], "progress", GS_ANY), gs_length(in[3])},
                 {aligned_copy(ctx, weights, net->weight_count), aligned_copy(ctx, memory, floats),
                  GS_NEW(ctx, float, net->weight_count), step,
                  gs_new_result(call, 2, 1, gs_length(in[3]))},
                 floats};
}

static void end_run(gs_call *call, const gs_net *net, const run *r)
{
    call->out[0] = to_host(r->state.weights, net->weight_count);
    call->out[1] = to_host(r->state.memory, r->memory);
    if (call->out_count > 3)
        call->out[3] = to_host(r->state.gradient, net->weight_count);
}

/* (network, X, shape, targets, rows, ...) */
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
    run r = begin_run(call, 5, &net, &recipe, model.weights);
    if (gs_ok(ctx) && gs_train_model(ctx, &model, &net, &recipe, lessons, r.steps, &r.state))
        end_run(call, &net, &r);
}

/* An inverse network's struct has its widths, weights and region. */
static bool read_inverse(gs_context *ctx, const mxArray *s, gs_use use, gs_net *net,
                         gs_region *region)
{
    enum { LAYERS = 5, WIDEST = 1 << 16 };
    const mxArray *field = gs_field(ctx, s, "widths");
    gs_int *widths =
        gs_finite(ctx, field, "widths", LAYERS) ? gs_indices(ctx, field, "widths", WIDEST) : NULL;
    for (gs_int k = 0; widths && k < LAYERS; k++)
        widths[k]++;
    *region = gs_read_region(ctx, gs_field(ctx, s, "region"));
    if (!widths || !gs_build_perceptron(ctx, widths, LAYERS, use, net))
        return false;
    return net->output.count == region->dimensions ||
           gs_fail(ctx, "input:damaged", "The inverse network does not fit its region.");
}

static const float *read_weights(gs_context *ctx, const mxArray *inverse, const gs_net *net)
{
    return gs_array(ctx, gs_field(ctx, inverse, "weights"), "weights", mxSINGLE_CLASS,
                    net->weight_count);
}

/* weights = (inverse, seed) */
static void start_inverse_command(gs_call *call)
{
    const gs_int seed = gs_whole(call->ctx, call->in[1], "Seed", 0, GS_LARGEST_WHOLE);
    gs_net net;
    if (!read_inverse(call->ctx, call->in[0], GS_VALUES_ONLY, &net, &(gs_region){0}))
        return;
    call->out[0] = GS_NEW_ARRAY(mxSINGLE_CLASS, false, net.weight_count, 1);
    gs_initial_weights(&net, (uint64_t)seed, mxGetData(call->out[0]));
}

/* (inverse, network, lessons, ...) */
static void train_inverse_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const mxArray *s = call->in[2];
    const gs_recipe recipe = read_recipe(ctx, call->in[3]);
    gs_model model;
    gs_net net;
    gs_region region;
    if (!gs_read_model(ctx, call->in[1], &model) ||
        !read_inverse(ctx, call->in[0], GS_DERIVATIVES, &net, &region))
        return;
    gs_read_positions(ctx, gs_field(ctx, s, "positions"), &model);
    const gs_points origins = gs_read_points(ctx, gs_field(ctx, s, "origins"), "origins");
    const gs_int values = origins.count * model.axes.wanted_count * model.sizes.channels;
    const gs_tandem_lessons lessons = {
        &model,
        gs_whole_field(ctx, s, "shape", 1, model.sizes.shapes) - 1,
        &region,
        (gs_reading)gs_whole_field(ctx, s, "reading", 0, GS_READINGS - 1),
        gs_array(ctx, gs_field(ctx, s, "inputs"), "inputs", mxSINGLE_CLASS,
                 origins.count * net.input.count),
        gs_read_table(ctx, gs_field(ctx, s, "targets"), "targets", values),
        gs_doubles(ctx, gs_field(ctx, s, "weights"), "weights", values),
        origins.x,
        origins.count};
    if (origins.dimensions != region.dimensions || origins.dimensions != model.sizes.parameters)
        gs_fail(ctx, "input:size", "The inverse network does not fit the model.");
    run r = begin_run(call, 3, &net, &recipe, read_weights(ctx, call->in[0], &net));
    if (gs_ok(ctx) && gs_train_tandem(ctx, &net, &recipe, &lessons, r.steps, &r.state))
        end_run(call, &net, &r);
}

/* x = (inverse, inputs, [threads]), with a column per sample in both */
static void invert_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int count = gs_width(call->in[1]);
    gs_net net;
    gs_region region;
    if (!read_inverse(ctx, call->in[0], GS_VALUES_ONLY, &net, &region))
        return;
    const float *weights = read_weights(ctx, call->in[0], &net);
    const float *inputs =
        gs_array(ctx, call->in[1], "inputs", mxSINGLE_CLASS, count * net.input.count);
    gs_read_threads(call, 2);
    if (gs_ok(ctx))
        gs_invert(ctx, &net, weights, &region, inputs, count,
                  gs_new_result(call, 0, region.dimensions, count));
}

const gs_command gs_train_commands[] = {
    {"train", train_command, 9},
    {"start_inverse", start_inverse_command, 2},
    {"train_inverse", train_inverse_command, 7},
    {"invert", invert_command, 2},
    {NULL},
};
