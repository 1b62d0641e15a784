#include "data/metrics.h"

#include <complex.h>
#include <math.h>

static double complex entry(gs_table table, gs_int i)
{
    return table.real[i] + I * (table.imaginary ? table.imaginary[i] : 0);
}

void gs_absolute_errors(gs_table a, gs_table b, gs_int count, bool phases, double *errors)
{
    for (gs_int i = 0; i < count; i++) {
        const double difference = a.real[i] - b.real[i];
        if (phases)
            errors[i] = fabs(remainder(difference, 2 * GS_PI));
        else
            errors[i] =
                a.imaginary || b.imaginary ? cabs(entry(a, i) - entry(b, i)) : fabs(difference);
    }
}

double gs_turning(gs_table curves, gs_int rows, gs_int points)
{
    double turn = 0, total = 0;
    for (gs_int i = rows; i < rows * (points - 1); i++) {
        const double complex here = entry(curves, i);
        const double complex bend =
            conj(here - entry(curves, i - rows)) * (entry(curves, i + rows) - here);
        const double size = cabs(bend);
        if (size > 0) {
            turn += cimag(bend) / sqrt(size);
            total += sqrt(size);
        }
    }
    return total > 0 ? turn / total : 0;
}
