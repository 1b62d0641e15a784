#include "search/local.h"

#include <math.h>
#include <nlopt.h>
#include <string.h>

static const double slack = 1e-8; /* spacings */

/* NLopt sees the free parameters alone, in spacings above their lower bounds. */
typedef struct {
    const gs_region *region;
    gs_cost *cost;
    void *shared;
    gs_int *free;
    unsigned count;
    double *x, *gradient, *best;
    double least, gain;
} problem;

static void place(const problem *p, const double *z)
{
    for (unsigned k = 0; k < p->count; k++) {
        const gs_int at = p->free[k];
        const double x = p->region->lower[at] + z[k] * p->region->spacing[at];
        p->x[at] = fmax(p->region->lower[at], fmin(x, p->region->upper[at]));
    }
}

static void pass_gradient(const problem *p, const double *by_x, double factor, double *by_z)
{
    for (unsigned k = 0; by_z && k < p->count; k++)
        by_z[k] = factor * by_x[p->free[k]] * p->region->spacing[p->free[k]];
}

static double objective(unsigned count, const double *z, double *by_z, void *shared)
{
    problem *p = shared;
    const gs_region *r = p->region;
    place(p, z);
    const bool is_inside = gs_trespass(r, p->x) <= slack &&
                           (!r->samples.count || gs_straying(r, p->x, p->gradient) <= 0.01);
    const double cost = p->cost(p->shared, p->x, p->gradient);
    if (is_inside && cost < p->least) {
        p->least = cost;
        memcpy(p->best, p->x, (size_t)r->dimensions * sizeof *p->x);
    }
    /* SLSQP's first step is the gradient itself, so it is scaled to a third of a spacing. */
    if (p->gain == 0) {
        double length = 0;
        for (unsigned k = 0; k < count; k++)
            length = hypot(length, p->gradient[p->free[k]] * r->spacing[p->free[k]]);
        p->gain = 0.3 / fmax(length, 0.3);
    }
    pass_gradient(p, p->gradient, p->gain, by_z);
    return isfinite(cost) ? p->gain * cost : 1e30;
}

typedef struct {
    const problem *problem;
    gs_int limit;
} constraint;

static double excess(unsigned count, const double *z, double *by_z, void *shared)
{
    (void)count;
    const constraint *c = shared;
    const problem *p = c->problem;
    place(p, z);
    if (c->limit < p->region->limit_count) {
        pass_gradient(p, gs_limit_row(p->region, c->limit), 1, by_z);
        return gs_limit_excess(p->region, c->limit, p->x);
    }
    const double straying = gs_straying(p->region, p->x, p->gradient);
    pass_gradient(p, p->gradient, 1, by_z);
    return straying;
}

static bool binds_free_parameter(const problem *p, gs_int limit)
{
    bool binds = limit == p->region->limit_count;
    for (unsigned k = 0; k < p->count && !binds; k++)
        binds = gs_limit_row(p->region, limit)[p->free[k]] != 0;
    return binds;
}

/* Why NLopt stopped does not matter, since the objective keeps the best point. */
static void run_slsqp(gs_context *ctx, problem *p, int evaluations, double *z, const double *top)
{
    const gs_region *r = p->region;
    const gs_int count = r->limit_count + (r->samples.count > 0);
    constraint *constraints = GS_NEW(ctx, constraint, count);
    nlopt_opt solver = constraints ? nlopt_create(NLOPT_LD_SLSQP, p->count) : NULL;
    if (!solver) {
        gs_fail(ctx, "core:memory", "Out of memory.");
        return;
    }
    nlopt_set_min_objective(solver, objective, p);
    nlopt_set_lower_bounds1(solver, 0);
    nlopt_set_upper_bounds(solver, top);
    nlopt_set_xtol_abs1(solver, 2e-4);
    nlopt_set_maxeval(solver, evaluations);
    for (gs_int k = 0; k < count; k++) {
        constraints[k] = (constraint){p, k};
        if (binds_free_parameter(p, k))
            (k < r->equality_count
                 ? nlopt_add_equality_constraint
                 : nlopt_add_inequality_constraint)(solver, excess, &constraints[k], slack);
    }
    double cost;
    nlopt_optimize(solver, z, &cost);
    nlopt_destroy(solver);
}

static void clamp(const gs_region *r, double *x)
{
    for (gs_int at = 0; at < r->dimensions; at++)
        x[at] = fmax(r->lower[at], fmin(x[at], r->upper[at]));
}

static double *copy_of(gs_context *ctx, const double *x, gs_int count)
{
    double *copy = GS_NEW(ctx, double, count);
    return copy ? memcpy(copy, x, (size_t)count * sizeof *x) : NULL;
}

double gs_minimise(gs_context *ctx, const gs_region *r, gs_cost *cost, void *shared,
                   int evaluations, double *x)
{
    const gs_block *mark = ctx->blocks;
    const gs_int n = r->dimensions;
    clamp(r, x);
    problem p = {
        r, cost,    shared, GS_NEW(ctx, gs_int, n), 0, copy_of(ctx, x, n), GS_NEW(ctx, double, n),
        x, INFINITY};
    double *z = GS_NEW(ctx, double, n), *top = GS_NEW(ctx, double, n);
    for (gs_int at = 0; gs_ok(ctx) && at < n; at++)
        if (r->lower[at] < r->upper[at]) {
            z[p.count] = (x[at] - r->lower[at]) / r->spacing[at];
            top[p.count] = (r->upper[at] - r->lower[at]) / r->spacing[at];
            p.free[p.count++] = at;
        }
    if (gs_ok(ctx) && p.count > 0)
        run_slsqp(ctx, &p, evaluations, z, top);
    else if (gs_ok(ctx) && p.x)
        objective(0, z, NULL, &p);
    gs_release(ctx, mark);
    return p.least;
}

/* The free parameter on a grid whose half step costs the most; -1 if none is left. */
static gs_int most_sensitive(const gs_region *r, const double *steps, gs_cost *cost, void *shared,
                             double *x, double *gradient)
{
    gs_int chosen = -1;
    double highest = -INFINITY;
    for (gs_int at = 0; at < r->dimensions; at++) {
        if (!(steps[at] > 0 && r->lower[at] < r->upper[at]))
            continue;
        const double kept = x[at];
        x[at] += steps[at] / 2;
        const double moved = cost(shared, x, gradient);
        x[at] = kept;
        if (!(moved <= highest)) {
            highest = moved;
            chosen = at;
        }
    }
    return chosen;
}

/* Fixes one parameter at a time, down or up, and lets the others make up for it. The bounds must
 * lie on the grid. */
double gs_minimise_on_grid(gs_context *ctx, const gs_region *region, const double *steps,
                           gs_cost *cost, void *shared, int evaluations, double *x)
{
    const gs_int n = region->dimensions;
    double *lower = copy_of(ctx, region->lower, n), *upper = copy_of(ctx, region->upper, n);
    double *other = GS_NEW(ctx, double, n);
    gs_region r = *region;
    r.lower = lower;
    r.upper = upper;
    double least = gs_minimise(ctx, region, cost, shared, 1, x);
    for (gs_int at; gs_ok(ctx) && least < INFINITY &&
                    (at = most_sensitive(&r, steps, cost, shared, x, other)) >= 0;) {
        const double below = floor(x[at] / steps[at]), top = upper[at];
        memcpy(other, x, (size_t)n * sizeof *x);
        lower[at] = upper[at] = fmax(lower[at], below * steps[at]);
        least = gs_minimise(ctx, &r, cost, shared, evaluations, x);
        lower[at] = upper[at] = fmin(top, (below + 1) * steps[at]);
        const double above = gs_minimise(ctx, &r, cost, shared, evaluations, other);
        if (above < least)
            memcpy(x, other, (size_t)n * sizeof *x);
        least = fmin(least, above);
        lower[at] = upper[at] = x[at];
    }
    return least;
}

typedef struct {
    const gs_region *region;
    const double *start;
} journey;

static double half_squared_distance(void *shared, const double *x, double *gradient)
{
    const journey *j = shared;
    for (gs_int at = 0; at < j->region->dimensions; at++)
        gradient[at] = (x[at] - j->start[at]) / pow(j->region->spacing[at], 2);
    return pow(gs_region_distance(j->region, x, j->start), 2) / 2;
}

bool gs_move_inside(gs_context *ctx, const gs_region *region, double *x)
{
    clamp(region, x);
    if (gs_trespass(region, x) <= slack)
        return true;
    const gs_block *mark = ctx->blocks;
    gs_region linear = *region;
    linear.samples.count = 0;
    journey j = {&linear, copy_of(ctx, x, region->dimensions)};
    const bool found =
        j.start && gs_minimise(ctx, &linear, half_squared_distance, &j, 50, x) < INFINITY;
    gs_release(ctx, mark);
    return found;
}
