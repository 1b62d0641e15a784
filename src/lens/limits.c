#include "lens/limits.h"

#include "base/sort.h"

/* A step whose slope is far from the cell's median crosses a resonance, and takes the median. */
static double unwrap(const gs_complex *t, const double *wavenumber, gs_int count, double *phase,
                     double *sorted)
{
    for (gs_int w = 1; w < count; w++)
        sorted[w] = phase[w] = carg(t[w] * conj(t[w - 1])) / (wavenumber[w] - wavenumber[w - 1]);
    gs_sort(sorted + 1, count - 1);
    const double median = sorted[count / 2];
    const double usual = fmax(GS_PI / wavenumber[count / 2], fabs(median) / 4);
    gs_int resonant = 0;
    for (gs_int w = 1; w < count; w++) {
        const bool is_resonant = fabs(phase[w] - median) > usual;
        resonant += is_resonant;
        phase[w] =
            phase[w - 1] + (is_resonant ? median : phase[w]) * (wavenumber[w] - wavenumber[w - 1]);
    }
    return 3 * resonant > count ? NAN : phase[count - 1] / (wavenumber[count - 1] - wavenumber[0]);
}

double gs_dispersion_range(gs_context *ctx, gs_library library, const double *wavenumber,
                           gs_int count, const gs_int *chosen, gs_int chosen_count, double *paths)
{
    double *phase = GS_NEW(ctx, double, library.count *count), chi = INFINITY;
    double *sorted = GS_NEW(ctx, double, count);
    for (gs_int c = 0; sorted && count > 1 && c < library.count; c++)
        paths[c] = unwrap(library.t + c * count, wavenumber, count, phase + c * count, sorted);
    for (gs_int a = 0; phase && a < chosen_count && gs_carry_on(ctx); a++)
        for (gs_int b = 0; b < a; b++) {
            double least = INFINITY, most = -INFINITY;
            for (gs_int c = 0; c < library.count; c++) {
                const double change = phase[c * count + chosen[a]] - phase[c * count + chosen[b]];
                least = isnan(paths[c]) ? least : GS_MIN(least, change);
                most = isnan(paths[c]) ? most : GS_MAX(most, change);
            }
            chi = fmin(chi,
                       fmax(0, most - least) / fabs(wavenumber[chosen[a]] - wavenumber[chosen[b]]));
        }
    return chi;
}
