#include "search/psoga.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

typedef struct {
    uint64_t key;
    gs_int drawn;
} dice;

static double draw(dice *d)
{
    return gs_uniform(d->key, d->drawn++);
}

static double draw_normal(dice *d)
{
    const double radius = sqrt(-2 * log(1 - draw(d)));
    return radius * cos(2 * GS_PI * draw(d));
}

/* The member from `first` to `end` with the least value times the sign. */
static gs_int extreme(const gs_population *p, gs_int first, gs_int end, double sign)
{
    for (gs_int i = first + 1; i < end; i++)
        first = sign * p->best_values[i] < sign * p->best_values[first] ? i : first;
    return first;
}

static void keep(gs_population *p, gs_int member, const double *x, double value)
{
    memmove(p->best + member * p->dimensions, x, (size_t)p->dimensions * sizeof *x);
    p->best_values[member] = value;
}

/* Each side's best takes the place of the other's worst. */
static void migrate(gs_population *p, gs_int half)
{
    const gs_int ends[] = {0, half, p->count};
    const gs_int best[] = {extreme(p, 0, half, 1), extreme(p, half, p->count, 1)};
    for (int side = 0; side < 2; side++) {
        const gs_int worst = extreme(p, ends[side], ends[side + 1], -1), from = best[!side];
        keep(p, worst, p->best + from * p->dimensions, p->best_values[from]);
    }
}

/* A particle stops at a wall. */
static void fly(const gs_psoga *s, gs_population *p, gs_int member, gs_int leader, dice *d)
{
    for (gs_int k = 0, at = member * p->dimensions; k < p->dimensions; k++, at++) {
        const double x = p->trials[at];
        double v = s->inertia * p->velocities[at] + s->cognitive * draw(d) * (p->best[at] - x);
        v += s->social * draw(d) * (p->best[leader * p->dimensions + k] - x);
        p->trials[at] = fmax(0, fmin(1, x + fmax(-s->speed_limit, fmin(v, s->speed_limit))));
        p->velocities[at] = p->trials[at] - x;
    }
}

static gs_int tournament(const gs_psoga *s, const gs_population *p, gs_int half, dice *d)
{
    gs_int winner = -1;
    for (gs_int k = 0; k < s->tournament; k++) {
        const gs_int rival = half + (gs_int)(draw(d) * (double)(p->count - half));
        winner = winner < 0 || p->best_values[rival] < p->best_values[winner] ? rival : winner;
    }
    return winner;
}

/* Mutations come in every size, so the same rule leaps between basins and settles within one. */
static void breed(const gs_psoga *s, gs_population *p, gs_int member, gs_int half, dice *d)
{
    const gs_int mate = draw(d) < s->crossover ? tournament(s, p, half, d) : member;
    const double size = 0.5 * pow(1e-4, pow(draw(d), 2));
    for (gs_int k = 0; k < p->dimensions; k++) {
        double gene = p->best[(draw(d) < 0.5 ? mate : member) * p->dimensions + k];
        if (draw(d) < s->mutation)
            gene += size * draw_normal(d);
        p->trials[member * p->dimensions + k] =
            fabs(remainder(gene, 2)); /* mirrored at the walls */
    }
}

void gs_psoga_step(const gs_psoga *s, gs_int iteration, const double *values, gs_population *p)
{
    const gs_int half = p->count / 2;
    dice d = {gs_key(gs_stream(s->seed, GS_FOR_STARTS), (uint64_t)iteration)};
    for (gs_int i = 0; i < p->count; i++)
        if (values[i] <= p->best_values[i])
            keep(p, i, p->trials + i * p->dimensions, values[i]);
    if (iteration % s->migration_interval == 0)
        migrate(p, half);
    const gs_int leader = extreme(p, 0, half, 1);
    for (gs_int i = 0; i < p->count; i++)
        if (i < half)
            fly(s, p, i, leader, &d);
        else
            breed(s, p, i, half, &d);
}
