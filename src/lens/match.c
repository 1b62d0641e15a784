#include "lens/assign.h"

#include "base/pool.h"

typedef struct {
    gs_library library;
    gs_terms terms;
    const double *offsets;
    gs_int trials, *cells;
    gs_complex *fields;
} matching;

static void match_trial(gs_context *ctx, void *shared, gs_int trial)
{
    const matching *m = shared;
    const gs_int n = m->terms.wavelengths;
    const gs_scorer scorer = gs_new_scorer(ctx, m->library, n);
    float complex *back = GS_NEW(ctx, float complex, n);
    for (gs_int w = 0; back && w < n; w++)
        back[w] = (float complex)gs_turn(-m->offsets[trial * n + w]);
    for (gs_int first = 0; back && first < m->terms.count && gs_carry_on(ctx);
         first += GS_SCORED_AT_ONCE) {
        const gs_int count = GS_MIN(GS_SCORED_AT_ONCE, m->terms.count - first);
        const float complex *kernel = m->terms.kernel + first * n;
        gs_int best[GS_SCORED_AT_ONCE];
        for (gs_int k = 0; k < count; k++)
            for (gs_int w = 0; w < n; w++)
                scorer.factors[k * n + w] = kernel[k * n + w] * back[w];
        gs_best_cells(&scorer, count, best);
        for (gs_int k = 0; k < count; k++) {
            for (gs_int w = 0; w < n; w++)
                m->fields[trial * n + w] += kernel[k * n + w] * m->library.t[best[k] * n + w];
            if (trial == m->trials - 1)
                m->cells[m->terms.entry[first + k]] = best[k];
        }
    }
}

bool gs_match_cells(gs_context *ctx, const gs_aim *aim, gs_library library, const double *offsets,
                    gs_int trials, gs_int *cells, gs_complex *fields)
{
    matching m = {library, gs_sample_terms(ctx, aim, aim->count), offsets, trials, cells, fields};
    return gs_ok(ctx) && gs_parallel_jobs(ctx, trials, match_trial, &m);
}
