/* With the denominator multiplied out the fit is linear, and dividing each equation by the last
 * denominator undoes that weighting (Sanathanan and Koerner, 1963). A complex spectrum has one
 * pole, and a real one also its mirror image. */
#include "data/resonance.h"

#include <math.h>
#include <string.h>

enum { MOST_UNKNOWNS = 6, ROUNDS = 5 };

/* The unknowns: the monic denominator's other terms, then the numerator's, from the constant up. */
typedef struct {
    int degree;
    gs_complex terms[MOST_UNKNOWNS];
} ratio;

static gs_complex polynomial(const gs_complex *terms, int count, gs_complex leading, gs_complex s)
{
    while (count-- > 0)
        leading = leading * s + terms[count];
    return leading;
}

static gs_complex denominator(const ratio *r, gs_complex s)
{
    return polynomial(r->terms, r->degree, 1, s);
}

static gs_complex numerator(const ratio *r, gs_complex s)
{
    return polynomial(r->terms + r->degree, r->degree + 2, 0, s);
}

static void refit(gs_context *ctx, const double *s, gs_table y, gs_int count, ratio *r)
{
    const int n = 2 * r->degree + 2;
    gs_complex normal[MOST_UNKNOWNS * MOST_UNKNOWNS] = {0}, right[MOST_UNKNOWNS] = {0},
                                      row[MOST_UNKNOWNS];
    for (gs_int j = 0; j < count; j++) {
        const double weight = 1 / (pow(cabs(denominator(r, s[j])), 2) + 1e-12);
        for (int a = 0; a < n; a++)
            row[a] = a < r->degree ? -gs_entry_of(y, j) * pow(s[j], a) : pow(s[j], a - r->degree);
        for (int a = 0; a < n; a++) {
            right[a] += weight * conj(row[a]) * gs_entry_of(y, j) * pow(s[j], r->degree);
            for (int b = 0; b < n; b++)
                normal[b * n + a] += weight * conj(row[a]) * row[b];
        }
    }
    for (int a = 0; a < n; a++)
        normal[a * n + a] = normal[a * n + a] * (1 + 1e-13) + 1e-300;
    if (gs_zsolve(ctx, n, normal, 1, right))
        memcpy(r->terms, right, sizeof right);
}

gs_resonance gs_fit_resonance(gs_context *ctx, const double *axis, gs_table y, gs_int count)
{
    const double middle = (axis[0] + axis[count - 1]) / 2, half = (axis[count - 1] - axis[0]) / 2;
    double *s = GS_NEW(ctx, double, count), squares = 0;
    ratio r = y.imaginary ? (ratio){1, {0.5 * I}} : (ratio){2, {0.25}};
    for (gs_int j = 0; s && j < count; j++)
        s[j] = (axis[j] - middle) / half;
    for (int round = 0; s && round < ROUNDS; round++)
        refit(ctx, s, y, count, &r);
    for (gs_int j = 0; s && j < count; j++)
        squares += pow(cabs(numerator(&r, s[j]) / denominator(&r, s[j]) - gs_entry_of(y, j)), 2);
    const gs_complex pole =
        y.imaginary ? -r.terms[0]
                    : gs_complex_of(-creal(r.terms[1]) / 2,
                                    sqrt(creal(r.terms[0] - r.terms[1] * r.terms[1] / 4)));
    const double width = fabs(cimag(pole));
    return (gs_resonance){middle + half * creal(pole), fabs(half) * width,
                          cabs(numerator(&r, pole)) / pow(width, r.degree),
                          sqrt(squares / (double)count)};
}
