#include "filter/tandem.h"

#include "base/pool.h"
#include "filter/goal.h"
#include "search/local.h"

#include <string.h>

/* The softplus of Eqs. 14 and 15 turns within a tenth of a sample spacing. Any softer, and it would
 * push every design towards the middle. */
static const double sharpness = 10, penalty_weight = 0.05;

typedef struct {
    const gs_net *net;
    const gs_tandem_lessons *lessons;
    gs_probe *probes; /* per worker */
    double *points;   /* per worker: a sample's parameters, then their gradient */
} tandem;

static double half_range(const gs_region *region, gs_int p)
{
    return (region->upper[p] - region->lower[p]) / 2;
}

static double parameter_of(const gs_net *net, const gs_region *region, const gs_pass *pass,
                           gs_int sample, gs_int p)
{
    const double output = pass->value[gs_place(net, sample, net->output.first + p)];
    return region->lower[p] + (output + 1) * half_range(region, p);
}

static void pose(void *shared, const gs_chunk *chunk)
{
    const tandem *t = shared;
    const gs_int width = t->net->input.count;
    for (gs_int i = 0; i < chunk->pass.samples; i++)
        memcpy(chunk->pass.scratch + i * width, t->lessons->inputs + chunk->samples[i] * width,
               (size_t)width * sizeof(float));
    t->net->kernels->from_samples(chunk->pass.scratch, width, &chunk->pass, t->net->input,
                                  chunk->pass.value);
}

/* softplus(excess)^2, and its slope. */
static double penalty(double excess, double *slope)
{
    const double z = sharpness * excess, soft = (GS_MAX(z, 0) + log1p(exp(-fabs(z)))) / sharpness;
    *slope = 2 * penalty_weight * soft / (1 + exp(-z));
    return penalty_weight * soft * soft;
}

/* The bounds, and the linear limits that hold the aspect ratio. Adds to the gradient. */
static double region_loss(const gs_region *r, const double *x, double *gradient)
{
    double loss = 0, over, under;
    for (gs_int p = 0; p < r->dimensions; p++) {
        loss += penalty((x[p] - r->upper[p]) / r->spacing[p], &over) +
                penalty((r->lower[p] - x[p]) / r->spacing[p], &under);
        gradient[p] += (over - under) / r->spacing[p];
    }
    for (gs_int k = 0; k < r->limit_count; k++) {
        const double *row = gs_limit_row(r, k);
        loss += penalty(gs_limit_excess(r, k, x), &over);
        for (gs_int p = 0; p < r->dimensions; p++)
            gradient[p] += over * row[p];
    }
    return loss;
}

/* Early on, each answer is drawn towards the geometry that its target came from. A sharp resonance
 * in the wrong place has no gradient towards the right one. */
static double origin_loss(const gs_tandem_lessons *l, gs_int sample, double weight, const double *x,
                          double *gradient)
{
    double loss = 0;
    for (gs_int p = 0, n = l->region->dimensions; p < n; p++) {
        const double half = half_range(l->region, p);
        const double miss = half > 0 ? (x[p] - l->origins[sample * n + p]) / half : 0;
        loss += weight * miss * miss;
        gradient[p] += half > 0 ? 2 * weight * miss / half : 0;
    }
    return loss;
}

static void judge(void *shared, const gs_chunk *chunk)
{
    const tandem *t = shared;
    const gs_net *net = t->net;
    const gs_tandem_lessons *l = t->lessons;
    const gs_int count = chunk->pass.samples, n = l->region->dimensions;
    const double share = 1 / (double)chunk->batch;
    gs_probe *probe = &t->probes[chunk->worker];
    double *x = t->points + 2 * n * chunk->worker, *gradient = x + n;
    const gs_int values = probe->net->points * l->model->sizes.channels;
    probe->count = count;
    for (gs_int k = 0; k < n * count; k++)
        probe->x[k] = parameter_of(net, l->region, &chunk->pass, k % count, k / count);
    gs_probe_forward(probe);
    for (gs_int i = 0; i < count; i++)
        chunk->tile_losses[i / net->kernels->lanes] +=
            share * gs_target_cost(l->reading, l->targets, l->weights, chunk->samples[i] * values,
                                   values, gs_probed_spectrum(probe, i));
    gs_probe_backward(probe);
    for (gs_int i = 0; i < count; i++) {
        for (gs_int p = 0; p < n; p++) {
            x[p] = probe->x[p * count + i];
            gradient[p] = probe->dx[p * count + i];
        }
        chunk->tile_losses[i / net->kernels->lanes] +=
            share * (region_loss(l->region, x, gradient) +
                     origin_loss(l, chunk->samples[i], chunk->anchor, x, gradient));
        for (gs_int p = 0; p < n; p++)
            chunk->pass.delta[gs_place(net, i, net->output.first + p)] =
                (float)(share * gradient[p] * half_range(l->region, p));
    }
}

bool gs_train_tandem(gs_context *ctx, const gs_net *net, const gs_recipe *recipe,
                     const gs_tandem_lessons *lessons, gs_steps steps, gs_state *state)
{
    const int workers = gs_workers(ctx, gs_ceil_div(recipe->batch, net->kernels->lanes));
    gs_int *rows = GS_NEW(ctx, gs_int, lessons->count);
    tandem t = {net, lessons, GS_NEW(ctx, gs_probe, workers),
                GS_NEW(ctx, double, 2 * lessons->region->dimensions * workers)};
    gs_net forward;
    if (!gs_open_model(ctx, lessons->model, GS_DERIVATIVES, &forward))
        return false;
    for (gs_int i = 0; i < lessons->count; i++)
        rows[i] = i;
    for (int worker = 0; worker < workers; worker++)
        t.probes[worker] = gs_new_probe(ctx, lessons->model, &forward, lessons->shape,
                                        GS_CHUNK_TILES * net->kernels->lanes);
    const gs_course course = {rows, lessons->count, pose, judge, &t};
    return gs_ok(ctx) && gs_train(ctx, net, recipe, &course, steps, state);
}

enum { PER_JOB = 1024, BATCH = 64 };

typedef struct {
    const gs_net *net;
    const float *weights, *inputs;
    const gs_region *region;
    gs_int count;
    double *x;
} inversion;

static void invert_some(gs_context *ctx, void *shared, gs_int index)
{
    const inversion *v = shared;
    const gs_net *net = v->net;
    const gs_int n = v->region->dimensions, end = GS_MIN((index + 1) * PER_JOB, v->count);
    gs_pass pass = gs_new_pass(ctx, net, GS_MIN(BATCH, v->count), false);
    pass.weights = v->weights;
    for (gs_int first = index * PER_JOB; first < end && gs_ok(ctx); first += BATCH) {
        pass.samples = GS_MIN(BATCH, end - first);
        net->kernels->from_samples(v->inputs + first * net->input.count, net->input.count, &pass,
                                   net->input, pass.value);
        net->kernels->forward(net->ops, net->op_count, &pass);
        for (gs_int i = 0; i < pass.samples; i++) {
            double *x = v->x + (first + i) * n;
            for (gs_int p = 0; p < n; p++)
                x[p] = parameter_of(net, v->region, &pass, i, p);
            gs_move_inside(ctx, v->region, x);
        }
    }
}

bool gs_invert(gs_context *ctx, const gs_net *net, const float *weights, const gs_region *region,
               const float *inputs, gs_int count, double *x)
{
    return gs_parallel_jobs(ctx, gs_ceil_div(count, PER_JOB), invert_some,
                            &(inversion){net, weights, inputs, region, count, x});
}
