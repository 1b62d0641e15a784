/* The merit depends on the cells only through two sums per wavelength: the wanted field, and its
 * slope along the axis. One entry moves those so little that the merit's gradient, a matrix product
 * with the library, names its best cell. Many starts climb on a small sample of the entries, and
 * the best of them go on to larger ones. */
#include "lens/assign.h"

#include "base/pool.h"
#include "base/random.h"

#include <stdlib.h>

/* The merit is the logarithm of the Strehl ratios' harmonic mean, less a penalty. */

typedef struct {
    gs_int entries, climbers, sweeps;
    double stiffness; /* of the penalty on a focal shift */
} round_plan;

static const round_plan rounds[] = {
    {96, 192, 3, 6}, {96, 48, 12, 12}, {384, 12, 16, 24}, {2048, 4, 30, 60}};
static const round_plan last_round = {PTRDIFF_MAX, 1, 3, 60};

/* One wavelength of a design. */
typedef struct {
    gs_complex field, slope;
    double weight, allowed, stiffness; /* fixed during a sweep */
    gs_complex by_field, by_slope;     /* the merit's gradient */
} colour;

typedef struct {
    colour *colours;
    gs_int *cells; /* per term */
    double merit;
    gs_int number;
} climber;

typedef struct {
    const gs_aim *aim;
    gs_library library;
    gs_terms terms;
    round_plan plan;
    double *bend; /* per wavelength: -z^2 I'' / I of a perfect lens */
    climber *climbers;
    uint64_t key;
    bool is_first;
} contest;

/* How far z I' / I goes beyond what is allowed. */
static double excess(const colour *c, gs_complex field, gs_complex slope)
{
    const double tilt = 2 * creal(slope * conj(field)) / (gs_power(field) + 1e-30);
    return tilt > c->allowed ? tilt - c->allowed : tilt < -c->allowed ? tilt + c->allowed : 0;
}

static void find_gradient(colour *c)
{
    const gs_complex inverse = conj(c->field) / (gs_power(c->field) + 1e-30);
    c->by_slope = -2 * c->stiffness * excess(c, c->field, c->slope) * inverse;
    c->by_field = (c->weight - c->by_slope * c->slope) * inverse;
}

/* Sums a design afresh, and sets what stays fixed during the next sweep. */
static void take_stock(const contest *s, climber *design)
{
    const gs_int n = s->terms.wavelengths;
    double weights = 0, penalty = 0;
    for (gs_int w = 0; w < n; w++) {
        colour *c = &design->colours[w];
        gs_complex second = c->field = c->slope = 0;
        for (gs_int k = 0; k < s->terms.count; k++) {
            const gs_complex q = s->terms.slope[k * n + w];
            const gs_complex term =
                s->terms.kernel[k * n + w] * s->library.t[design->cells[k] * n + w];
            c->field += term;
            c->slope += term * q;
            second += term * (q * q - 2 * q - 1);
        }
        const double strehl = gs_power(c->field) + 1e-30;
        const double bend = -2 * (creal(second * conj(c->field)) + gs_power(c->slope)) / strehl;
        c->allowed = s->aim->phase
                         ? INFINITY
                         : s->aim->focal_shift[w] / s->aim->focal_length[w] * fmax(bend, 1);
        c->stiffness = s->plan.stiffness / s->bend[w];
        weights += c->weight = 1 / strehl;
        penalty += c->stiffness * pow(excess(c, c->field, c->slope), 2);
    }
    for (gs_int w = 0; w < n; w++) {
        design->colours[w].weight *= (double)n / weights;
        find_gradient(&design->colours[w]);
    }
    design->merit = -log(weights / (double)n) - penalty / (double)n;
}

/* Changes a term's cell if that is a gain. */
static bool try_cell(const contest *s, climber *design, gs_int k, gs_int cell)
{
    const gs_int n = s->terms.wavelengths;
    const gs_complex *from = s->library.t + design->cells[k] * n, *to = s->library.t + cell * n;
    const float complex *kernel = s->terms.kernel + k * n, *slope = s->terms.slope + k * n;
    double gain = 0;
    for (gs_int w = 0; w < n; w++) {
        const colour *c = &design->colours[w];
        const gs_complex change = kernel[w] * (to[w] - from[w]), field = c->field + change;
        const double before = gs_power(c->field), after = gs_power(field);
        gain += c->weight * 2 * (after - before) / (after + before + 1e-30) +
                c->stiffness * (pow(excess(c, c->field, c->slope), 2) -
                                pow(excess(c, field, c->slope + change * slope[w]), 2));
    }
    for (gs_int w = 0; gain > 0 && w < n; w++) {
        design->colours[w].field += kernel[w] * (to[w] - from[w]);
        design->colours[w].slope += kernel[w] * (to[w] - from[w]) * slope[w];
    }
    design->cells[k] = gain > 0 ? cell : design->cells[k];
    return gain > 0;
}

/* Offers each term the cell that the gradient names. Returns how many took it; a design that is
 * `fresh` on these terms takes them all. */
static gs_int sweep(gs_context *ctx, const contest *s, const gs_scorer *scorer, climber *design,
                    bool fresh, double defocus)
{
    const gs_int n = s->terms.wavelengths;
    gs_int changes = 0, best[GS_SCORED_AT_ONCE];
    for (gs_int first = 0; first < s->terms.count && gs_carry_on(ctx); first += GS_SCORED_AT_ONCE) {
        const gs_int count = GS_MIN(GS_SCORED_AT_ONCE, s->terms.count - first);
        for (gs_int w = 0; w < n; w++) {
            colour *c = &design->colours[w];
            if (!fresh)
                find_gradient(c);
            for (gs_int k = 0, at = first * n + w; k < count; k++, at += n) {
                gs_complex factor = c->by_field + c->by_slope * s->terms.slope[at];
                if (defocus > 0)
                    factor *= gs_turn(defocus / s->bend[w] * cimag(s->terms.slope[at]));
                scorer->factors[k * n + w] = s->terms.kernel[at] * (float complex)factor;
            }
        }
        gs_best_cells(scorer, count, fresh ? design->cells + first : best);
        for (gs_int k = 0; !fresh && k < count; k++)
            changes +=
                best[k] != design->cells[first + k] && try_cell(s, design, first + k, best[k]);
    }
    take_stock(s, design);
    return changes;
}

/* A start lets one cell at one place set the phase at every wavelength, which gives it a dispersion
 * that the library can follow. A small lens peaks short of where its phases meet, so the start also
 * aims past the focus; the result is how far. */
static double pick_start(const contest *s, climber *design)
{
    const uint64_t key = gs_key(s->key, (uint64_t)design->number);
    const gs_int n = s->terms.wavelengths,
                 k = (gs_int)(gs_uniform(key, 0) * (double)s->terms.count);
    const gs_int cell = (gs_int)(gs_uniform(key, 1) * (double)s->library.count);
    const bool is_held = !s->aim->phase && isfinite(s->aim->focal_shift[0]);
    const double defocus = is_held ? 3 * gs_uniform(key, 2) : 0;
    for (gs_int w = 0; w < n; w++)
        design->colours[w].by_field =
            gs_turn(-carg(s->terms.kernel[k * n + w] * s->library.t[cell * n + w]) -
                    defocus / s->bend[w] * cimag(s->terms.slope[k * n + w]));
    return defocus;
}

static void climb(gs_context *ctx, void *shared, gs_int index)
{
    const contest *s = shared;
    climber *design = &s->climbers[index];
    const gs_scorer scorer = gs_new_scorer(ctx, s->library, s->terms.wavelengths);
    if (!gs_ok(ctx))
        return;
    if (design->merit == -INFINITY)
        sweep(ctx, s, &scorer, design, true, s->is_first ? pick_start(s, design) : 0);
    else
        take_stock(s, design);
    for (gs_int k = 0; k < s->plan.sweeps; k++)
        if (sweep(ctx, s, &scorer, design, false, 0) == 0)
            break;
}

static int by_merit(const void *a, const void *b)
{
    const climber *x = a, *y = b;
    const int order = (x->merit < y->merit) - (x->merit > y->merit);
    return order ? order : (x->number > y->number) - (x->number < y->number);
}

static void find_bends(const contest *s)
{
    for (gs_int w = 0, n = s->terms.wavelengths; w < n; w++) {
        double mean = 0, square = 0;
        for (gs_int at = w; at < s->terms.count * n; at += n) {
            mean += cabs(s->terms.kernel[at]) * cimag(s->terms.slope[at]);
            square += cabs(s->terms.kernel[at]) * pow(cimag(s->terms.slope[at]), 2);
        }
        s->bend[w] = fmax(2, 2 * (square - mean * mean));
    }
}

static bool play_round(gs_context *ctx, contest *s, round_plan plan)
{
    s->plan = plan;
    if (GS_MIN(plan.entries, s->aim->count) != s->terms.count) {
        s->terms = gs_sample_terms(ctx, s->aim, plan.entries);
        for (gs_int k = 0; k < plan.climbers; k++) {
            s->climbers[k].cells = GS_NEW(ctx, gs_int, s->terms.count);
            s->climbers[k].merit = -INFINITY;
        }
        if (gs_ok(ctx))
            find_bends(s);
    }
    if (!gs_ok(ctx) || !gs_parallel_jobs(ctx, plan.climbers, climb, s))
        return false;
    qsort(s->climbers, (size_t)plan.climbers, sizeof *s->climbers, by_merit);
    s->is_first = false;
    return true;
}

bool gs_assign_cells(gs_context *ctx, const gs_aim *aim, gs_library library, uint64_t seed,
                     gs_int *cells, gs_complex *fields)
{
    const gs_int n = aim->wavelengths, starts = rounds[0].climbers;
    contest s = {aim,
                 library,
                 .bend = GS_NEW(ctx, double, n),
                 .climbers = GS_NEW(ctx, climber, starts),
                 .key = gs_stream(seed, GS_FOR_STARTS),
                 .is_first = true};
    for (gs_int k = 0; k < starts && gs_ok(ctx); k++)
        s.climbers[k] = (climber){GS_NEW(ctx, colour, n), .number = k};
    for (size_t k = 0; k < GS_COUNT(rounds) && gs_ok(ctx); k++)
        play_round(ctx, &s, rounds[k]);
    if (!gs_ok(ctx) || (s.terms.count < aim->count && !play_round(ctx, &s, last_round)))
        return false;
    for (gs_int k = 0; k < aim->count; k++)
        cells[s.terms.entry[k]] = s.climbers[0].cells[k];
    for (gs_int w = 0; w < n; w++)
        fields[w] = s.climbers[0].colours[w].field;
    return true;
}
