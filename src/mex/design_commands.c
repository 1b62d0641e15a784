/* Geometries cross with a column each, and 0 for a parameter that their shape lacks. */
#include "mex/commands.h"

#include "filter/copies.h"
#include "filter/design.h"
#include "search/local.h"

#include <string.h>

/* [spacing, limits] = (samples) */
static void survey_command(gs_call *call)
{
    enum { MOST_FENCES = 64, MOST_FENCED_PARAMETERS = 40 };
    gs_context *ctx = call->ctx;
    const gs_points samples = gs_read_points(ctx, call->in[0], "samples");
    const gs_int n = samples.dimensions;
    double *limits = GS_NEW(ctx, double, MOST_FENCES *(n + 1));
    if (!gs_ok(ctx) || !gs_sample_spacing(ctx, samples, gs_new_result(call, 0, n, 1)))
        return;
    const gs_int count =
        n <= MOST_FENCED_PARAMETERS ? gs_fence_samples(ctx, samples, limits, MOST_FENCES) : 0;
    gs_copy_result(call, 1, limits, n + 1, count);
}

/* x = (region): a point within its bounds and linear limits, or none */
static void inside_command(gs_call *call)
{
    const gs_region region = gs_read_region(call->ctx, call->in[0]);
    double *x = GS_NEW(call->ctx, double, region.dimensions);
    for (gs_int p = 0; gs_ok(call->ctx) && p < region.dimensions; p++)
        x[p] = (region.lower[p] + region.upper[p]) / 2;
    if (gs_ok(call->ctx))
        gs_copy_result(call, 0, x, region.dimensions, gs_move_inside(call->ctx, &region, x));
}

static gs_goal read_goal(gs_context *ctx, const mxArray *s, const gs_model *model)
{
    gs_goal goal = {gs_finite_field(ctx, s, "axis", model->axes.wanted_count),
                    model->axes.wanted_count,
                    (gs_reading)gs_whole_field(ctx, s, "reading", 0, GS_READINGS - 1),
                    .channels = model->sizes.channels};
    const mxArray *lines = gs_field(ctx, s, "lines"), *target = gs_field(ctx, s, "target");
    const gs_int per_line = sizeof(gs_line) / sizeof(double), values = goal.points * goal.channels;
    goal.line_count = gs_length(lines) / per_line;
    goal.lines = gs_array(ctx, lines, "lines", mxDOUBLE_CLASS, per_line * goal.line_count);
    goal.channel = gs_whole_field(ctx, s, "channel", 1, goal.channels) - 1;
    goal.is_notch = gs_whole_field(ctx, s, "is_notch", 0, 1);
    goal.level = gs_number_field(ctx, s, "level", -INFINITY, INFINITY);
    if (gs_length(target)) {
        goal.target = gs_read_table(ctx, target, "target", values);
        goal.weights = gs_finite_field(ctx, s, "weights", values);
    } else {
        goal.ceiling = gs_doubles(ctx, gs_field(ctx, s, "ceiling"), "ceiling", goal.points);
        if (goal.points < 2)
            gs_fail(ctx, "input:size", "A spectrum needs at least two points to have bands.");
    }
    return goal;
}

/* [x, costs] = (network, goal, region, brief, [threads]) */
static void design_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const mxArray *s = call->in[3], *copies = gs_field(ctx, s, "copies");
    gs_model model;
    if (!gs_read_model(ctx, call->in[0], &model))
        return;
    gs_read_positions(ctx, gs_field(ctx, call->in[1], "positions"), &model);
    const gs_goal goal = read_goal(ctx, call->in[1], &model);
    const gs_region region = gs_read_region(ctx, call->in[2]);
    const gs_int n = model.sizes.parameters;
    gs_brief brief = {&model,
                      gs_whole_field(ctx, s, "shape", 1, model.sizes.shapes) - 1,
                      &goal,
                      &region,
                      gs_finite_field(ctx, s, "grid", n),
                      .seeds = gs_read_points(ctx, gs_field(ctx, s, "seeds"), "seeds")};
    brief.sure_seeds = gs_whole_field(ctx, s, "sure_seeds", 0, brief.seeds.count);
    brief.starts = gs_whole_field(ctx, s, "Starts", brief.sure_seeds, 100000);
    if (gs_length(copies) && goal.line_count) {
        brief.copies = gs_read_points(ctx, copies, "copies");
        brief.line_positions = gs_finite_field(ctx, s, "line_positions", goal.line_count);
        brief.yield_alone = gs_whole_field(ctx, s, "yield_alone", 0, 1);
    }
    if (region.dimensions != n || brief.seeds.dimensions != n ||
        (brief.copies.count && brief.copies.dimensions != n))
        gs_fail(ctx, "input:size",
                "The region, the seeds and the copies must have the model's parameters.");
    gs_read_threads(call, 4);
    gs_int count = 0;
    const gs_candidate *found = gs_ok(ctx) ? gs_design(ctx, &brief, &count) : NULL;
    double *x = gs_new_result(call, 0, n, count), *costs = gs_new_result(call, 1, 1, count);
    for (gs_int i = 0; i < count; i++) {
        memcpy(x + i * n, found[i].x, (size_t)n * sizeof *x);
        costs[i] = found[i].cost;
    }
}

/* [normal_errors, sigma_errors, sigma_weights] = (covariance, count, seed) */
static void copies_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_points covariance = gs_read_points(ctx, call->in[0], "covariance");
    const gs_int n = covariance.dimensions,
                 count = gs_whole(ctx, call->in[1], "Copies", 1, 1000000);
    const uint64_t seed = (uint64_t)gs_whole(ctx, call->in[2], "Seed", 0, GS_LARGEST_WHOLE);
    if (covariance.count != n)
        gs_fail(ctx, "input:size", "The covariance must be square.");
    gs_int rank = 0;
    const double *root = gs_covariance_root(ctx, covariance.x, n, &rank);
    if (root && gs_normal_errors(ctx, root, n, rank, count, seed, gs_new_result(call, 0, n, count)))
        gs_sigma_points(root, n, rank, gs_new_result(call, 1, n, 2 * rank + 1),
                        gs_new_result(call, 2, 1, 2 * rank + 1));
}

const gs_command gs_design_commands[] = {
    {"survey", survey_command, 1},
    {"inside", inside_command, 1},
    {"design", design_command, 4},
    {"copies", copies_command, 3},
    {NULL},
};
