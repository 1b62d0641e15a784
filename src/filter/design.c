/* Ranks the seeds in batches, refines the best by SLSQP with the model's gradients, and rounds the
 * distinct results to the fabrication grid. */
#include "filter/design.h"

#include "base/pool.h"
#include "search/local.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 64, SEEDS_PER_JOB = 512, RANKING_COPIES = 16, EVALUATIONS = 60, MOST_ROUNDED = 8 };

/* The cost of losing every copy. */
static const double yield_weight = 30;

typedef struct {
    const gs_brief *brief;
    gs_model at_lines;
    gs_net net, line_net;
    gs_candidate *candidates;
} search;

/* What one job evaluates with. */
typedef struct {
    const gs_brief *brief;
    gs_probe spectra, copies;
    double *work;
} judge;

static judge new_judge(gs_context *ctx, const search *s, gs_int spectra, gs_int copies)
{
    const gs_brief *b = s->brief;
    judge j = {b, .work = GS_NEW(ctx, double, 2 * b->goal->points)};
    if (!b->yield_alone)
        j.spectra = gs_new_probe(ctx, b->model, &s->net, b->shape, spectra);
    if (b->copies.count)
        j.copies = gs_new_probe(ctx, &s->at_lines, &s->line_net, b->shape, copies);
    return j;
}

/* `gradient` may be NULL; otherwise it is added to. */
static double yield_cost(judge *j, const double *x, gs_int copies, double *gradient)
{
    const gs_int n = j->brief->seeds.dimensions;
    const double weight = yield_weight / (double)copies;
    gs_probe *probe = &j->copies;
    probe->count = copies;
    for (gs_int i = 0; i < copies; i++)
        for (gs_int p = 0; p < n; p++)
            probe->x[p * copies + i] = x[p] + j->brief->copies.x[i * n + p];
    gs_probe_forward(probe);
    double cost = yield_weight;
    for (gs_int i = 0; i < copies; i++)
        cost -= weight * gs_goal_pass(j->brief->goal, gs_probed_spectrum(probe, i), -weight);
    if (gradient)
        gs_probe_backward(probe);
    for (gs_int k = 0; gradient && k < n * copies; k++)
        gradient[k / copies] += probe->dx[k];
    return cost;
}

/* The root makes the far field linear, which keeps a line search from leaping to another band. */
static double exact_cost(void *shared, const double *x, double *gradient)
{
    judge *j = shared;
    const gs_brief *b = j->brief;
    const size_t bytes = (size_t)b->seeds.dimensions * sizeof *x;
    double cost = 0;
    memset(gradient, 0, bytes);
    if (!b->yield_alone) {
        j->spectra.count = 1;
        memcpy(j->spectra.x, x, bytes);
        gs_probe_forward(&j->spectra);
        cost = gs_goal_cost(b->goal, gs_probed_spectrum(&j->spectra, 0), false, j->work);
        gs_probe_backward(&j->spectra);
        memcpy(gradient, j->spectra.dx, bytes);
    }
    if (b->copies.count)
        cost += yield_cost(j, x, b->copies.count, gradient);
    const double root = sqrt(1 + cost);
    for (gs_int p = 0; p < b->seeds.dimensions; p++)
        gradient[p] /= 2 * root;
    return root;
}

static void rank_batch(judge *j, gs_candidate *batch, gs_int count)
{
    const gs_brief *b = j->brief;
    j->spectra.count = count;
    for (gs_int k = 0; !b->yield_alone && k < count * b->seeds.dimensions; k++)
        j->spectra.x[k] = batch[k % count].x[k / count];
    if (!b->yield_alone)
        gs_probe_forward(&j->spectra);
    for (gs_int i = 0; i < count; i++) {
        if (!b->yield_alone)
            batch[i].cost +=
                gs_goal_cost(b->goal, gs_probed_spectrum(&j->spectra, i), true, j->work);
        if (b->copies.count)
            batch[i].cost +=
                yield_cost(j, batch[i].x, GS_MIN(RANKING_COPIES, b->copies.count), NULL);
    }
}

/* A seed outside the region is ranked after the others, and moved in only if it is picked. */
static void rank_seeds(gs_context *ctx, void *shared, gs_int index)
{
    const search *s = shared;
    const gs_brief *b = s->brief;
    const gs_int first = b->sure_seeds + index * SEEDS_PER_JOB;
    const gs_int end = GS_MIN(first + SEEDS_PER_JOB, b->seeds.count);
    judge j = new_judge(ctx, s, BATCH, RANKING_COPIES);
    for (gs_int i = first; i < end; i++)
        s->candidates[i].cost = 1e3 * fmax(0, gs_trespass(b->region, s->candidates[i].x) - 0.5);
    for (gs_int i = first; i < end && gs_ok(ctx); i += BATCH)
        rank_batch(&j, s->candidates + i, GS_MIN(BATCH, end - i));
}

/* The doubt has no gradient, so it only chooses between finished designs. */
static void add_doubt(gs_context *ctx, judge *j, gs_candidate *c)
{
    double *gradient = GS_NEW(ctx, double, j->brief->seeds.dimensions);
    if (gradient && c->cost < INFINITY && !j->brief->yield_alone) {
        const double root = exact_cost(j, c->x, gradient);
        c->cost = sqrt(root * root + gs_goal_doubt(j->brief->goal, j->work));
    }
}

static void refine(gs_context *ctx, void *shared, gs_int index)
{
    const search *s = shared;
    gs_candidate *c = &s->candidates[index];
    judge j = new_judge(ctx, s, 1, s->brief->copies.count);
    gs_move_inside(ctx, s->brief->region, c->x);
    c->cost = gs_minimise(ctx, s->brief->region, exact_cost, &j, EVALUATIONS, c->x);
    add_doubt(ctx, &j, c);
}

static void round_to_grid(gs_context *ctx, void *shared, gs_int index)
{
    const search *s = shared;
    gs_candidate *c = &s->candidates[index];
    judge j = new_judge(ctx, s, 1, s->brief->copies.count);
    c->cost = gs_minimise_on_grid(ctx, s->brief->region, s->brief->grid, exact_cost, &j,
                                  EVALUATIONS / 2, c->x);
    add_doubt(ctx, &j, c);
}

static int by_cost(const void *a, const void *b)
{
    const gs_candidate *x = a, *y = b;
    const double left = isnan(x->cost) ? INFINITY : x->cost;
    const double right = isnan(y->cost) ? INFINITY : y->cost;
    return left != right ? (left > right) - (left < right) : (x->x > y->x) - (x->x < y->x);
}

/* Moves to the front the best candidates that lie `apart` from every better one; returns how many.
 */
static gs_int keep_distinct(const gs_region *region, gs_candidate *list, gs_int count, double apart,
                            gs_int most)
{
    qsort(list, (size_t)count, sizeof *list, by_cost);
    gs_int kept = 0;
    for (gs_int i = 0; i < count && kept < most && list[i].cost < INFINITY; i++) {
        bool is_new = true;
        for (gs_int k = 0; k < kept; k++)
            is_new &= gs_region_distance(region, list[i].x, list[k].x) > apart;
        if (is_new)
            list[kept++] = list[i];
    }
    return kept;
}

static bool prepare(gs_context *ctx, search *s)
{
    const gs_brief *b = s->brief;
    const gs_int n = b->seeds.dimensions;
    s->at_lines = *b->model;
    s->at_lines.axes.wanted = b->line_positions;
    s->at_lines.axes.wanted_count = b->goal->line_count;
    gs_open_model(ctx, b->model, GS_DERIVATIVES, &s->net);
    if (b->copies.count)
        gs_open_model(ctx, &s->at_lines, GS_DERIVATIVES, &s->line_net);
    s->candidates = GS_NEW(ctx, gs_candidate, b->seeds.count);
    double *x = GS_NEW(ctx, double, b->seeds.count *n);
    for (gs_int k = 0; gs_ok(ctx) && k < b->seeds.count * n; k++) {
        x[k] = fmax(b->region->lower[k % n], fmin(b->seeds.x[k], b->region->upper[k % n]));
        s->candidates[k / n].x = x + k / n * n;
    }
    return gs_ok(ctx);
}

gs_candidate *gs_design(gs_context *ctx, const gs_brief *b, gs_int *count)
{
    search s = {b};
    const gs_int ranked = b->seeds.count - b->sure_seeds;
    *count = 0;
    if (!prepare(ctx, &s) ||
        !gs_parallel_jobs(ctx, gs_ceil_div(ranked, SEEDS_PER_JOB), rank_seeds, &s))
        return NULL;
    gs_int left = b->sure_seeds + keep_distinct(b->region, s.candidates + b->sure_seeds, ranked,
                                                1.1, b->starts - b->sure_seeds);
    gs_parallel_jobs(ctx, left, refine, &s);
    left = keep_distinct(b->region, s.candidates, left, 1, left);
    bool has_grid = false;
    for (gs_int p = 0; p < b->seeds.dimensions; p++)
        has_grid |= b->grid[p] > 0;
    if (has_grid) {
        left = GS_MIN(left, MOST_ROUNDED);
        gs_parallel_jobs(ctx, left, round_to_grid, &s);
        left = keep_distinct(b->region, s.candidates, left, 0, left);
    }
    *count = gs_ok(ctx) ? left : 0;
    return s.candidates;
}
