#include "lens/aim.h"

#include "base/random.h"

/* Entries at equal steps of the cumulative weight. */
static void pick_evenly(const gs_aim *aim, gs_int count, gs_int *entry)
{
    double total = 0;
    for (gs_int i = 0; i < aim->count; i++)
        total += aim->weight[i];
    double passed = aim->weight[0];
    for (gs_int k = 0, i = 0; k < count; k++) {
        while (i + 1 < aim->count && passed < total * ((double)k + 0.5) / (double)count)
            passed += aim->weight[++i];
        entry[k] = i;
    }
}

static void fill_wavelength(const gs_aim *aim, const gs_terms *terms, gs_int w)
{
    double perfect = 0;
    for (gs_int k = 0, at = w; k < terms->count; k++, at += aim->wavelengths) {
        const gs_int i = terms->entry[k];
        gs_complex kernel = terms->count == aim->count ? aim->weight[i] : 1;
        if (aim->phase) {
            kernel *= gs_turn(-aim->phase[i * aim->wavelengths + w]);
        } else {
            const double across = pow(aim->radius[i], 2), f = aim->focal_length[w];
            kernel *= f * f * gs_wavelet(aim->wavenumber[w], across, f);
            terms->slope[at] = (float complex)gs_wavelet_slope(aim->wavenumber[w], across, f);
        }
        terms->kernel[at] = (float complex)kernel;
        perfect += sqrt(gs_power(kernel));
    }
    for (gs_int k = 0; k < terms->count; k++)
        terms->kernel[k * aim->wavelengths + w] /= (float)perfect;
}

gs_terms gs_sample_terms(gs_context *ctx, const gs_aim *aim, gs_int most)
{
    const gs_int count = GS_MIN(most, aim->count);
    const gs_terms terms = {count, aim->wavelengths, GS_NEW(ctx, gs_int, count),
                            GS_NEW(ctx, float complex, count * aim->wavelengths),
                            GS_NEW(ctx, float complex, count * aim->wavelengths)};
    if (!gs_ok(ctx))
        return terms;
    for (gs_int k = 0; k < count; k++)
        terms.entry[k] = k;
    if (count < aim->count)
        pick_evenly(aim, count, terms.entry);
    gs_shuffle(gs_stream(0, GS_FOR_SHUFFLE), terms.entry, count);
    for (gs_int w = 0; w < aim->wavelengths && gs_carry_on(ctx); w++)
        fill_wavelength(aim, &terms, w);
    return terms;
}

gs_scorer gs_new_scorer(gs_context *ctx, gs_library library, gs_int wavelengths)
{
    const gs_scorer s = {library, wavelengths, GS_NEW(ctx, float, 2 * wavelengths * library.count),
                         GS_NEW(ctx, float, GS_SCORED_AT_ONCE *library.count),
                         GS_NEW(ctx, float complex, GS_SCORED_AT_ONCE *wavelengths)};
    for (gs_int k = 0; gs_ok(ctx) && k < wavelengths * library.count; k++) {
        float *part = s.parts + 2 * (k % wavelengths) * library.count + k / wavelengths;
        part[0] = (float)creal(library.t[k]);
        part[library.count] = (float)-cimag(library.t[k]);
    }
    return s;
}

/* The greatest value first, in eight chains that the compiler makes one vector; then its place. */
static gs_int largest(const float *x, gs_int count)
{
    enum { CHAINS = 8 };
    float tops[CHAINS], top = x[0];
    for (int k = 0; k < CHAINS; k++)
        tops[k] = x[GS_MAX(0, count - 1 - k)];
    for (gs_int i = 0; i + CHAINS <= count; i += CHAINS)
        for (int k = 0; k < CHAINS; k++)
            tops[k] = GS_MAX(x[i + k], tops[k]);
    for (int k = 0; k < CHAINS; k++)
        top = GS_MAX(top, tops[k]);
    gs_int at = 0;
    while (at + 1 < count && x[at] != top)
        at++;
    return at;
}

void gs_best_cells(const gs_scorer *s, gs_int count, gs_int *cells)
{
    const gs_int n = s->library.count, depth = 2 * s->wavelengths;
    gs_sgemm('N', 'N', n, count, depth, s->parts, n, (const float *)s->factors, depth, 0, s->scores,
             n);
    for (gs_int k = 0; k < count; k++)
        cells[k] = largest(s->scores + k * n, n);
}
