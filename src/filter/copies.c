#include "filter/copies.h"

#include "data/sampling.h"

#include <math.h>
#include <string.h>

/* Cholesky's method on the correlations, largest pivot first, so units and rank do not matter. */
double *gs_covariance_root(gs_context *ctx, const double *covariance, gs_int n, gs_int *rank)
{
    const double rounding = 1e-9;
    double *root = GS_NEW(ctx, double, n *n), *left = GS_NEW(ctx, double, n *n);
    double *spread = GS_NEW(ctx, double, n);
    if (!gs_ok(ctx))
        return NULL;
    for (gs_int p = 0; p < n; p++)
        spread[p] = covariance[p * n + p] > 0 ? sqrt(covariance[p * n + p]) : 1e-100;
    for (gs_int k = 0; k < n * n; k++)
        left[k] = covariance[k] / spread[k / n] / spread[k % n];
    for (*rank = 0; *rank < n; ++*rank) {
        gs_int pivot = 0;
        for (gs_int p = 1; p < n; p++)
            pivot = left[p * n + p] > left[pivot * n + pivot] ? p : pivot;
        if (!(left[pivot * n + pivot] > rounding))
            break;
        double *row = root + *rank * n;
        for (gs_int p = 0; p < n; p++)
            row[p] = left[pivot * n + p] / sqrt(left[pivot * n + pivot]);
        for (gs_int k = 0; k < n * n; k++)
            left[k] -= row[k / n] * row[k % n];
    }
    for (gs_int k = 0; k < n * n; k++) {
        root[k] *= spread[k % n];
        if (!(fabs(left[k]) <= 100 * rounding))
            gs_fail(ctx, "robustness:covariance",
                    "The covariance is not symmetric and positive semidefinite: no fabrication "
                    "errors can have these correlations. Check the matrix.");
    }
    return gs_ok(ctx) ? root : NULL;
}

/* Three dimensions' reach matches a normal's fourth moment; beyond that the centre's weight would
 * turn negative. */
void gs_sigma_points(const double *root, gs_int n, gs_int rank, double *errors, double *weights)
{
    const double reach = (double)GS_MAX(rank, 3);
    memset(errors, 0, (size_t)n * sizeof *errors);
    weights[0] = 1 - (double)rank / reach;
    for (gs_int i = 1; i <= 2 * rank; i++) {
        weights[i] = 1 / (2 * reach);
        for (gs_int p = 0; p < n; p++)
            errors[i * n + p] = (i % 2 ? 1 : -1) * sqrt(reach) * root[(i - 1) / 2 * n + p];
    }
}

/* Newton's method on the logarithm of the tail, which is concave. */
static double normal_quantile(double share)
{
    const double tail = fmax(fmin(share, 1 - share), 1e-15);
    double z = sqrt(-2 * log(2 * tail));
    for (int step = 0; step < 5; step++) {
        const double beyond = erfc(z / sqrt(2)) / 2;
        z += log(beyond / tail) * beyond * sqrt(2 * GS_PI) * exp(z * z / 2);
    }
    return share < 0.5 ? -z : z;
}

bool gs_normal_errors(gs_context *ctx, const double *root, gs_int n, gs_int rank, gs_int count,
                      uint64_t seed, double *errors)
{
    double *plan = GS_NEW(ctx, double, count *rank);
    if (!plan || !gs_fill_cube(ctx, count, rank, seed, plan))
        return false;
    memset(errors, 0, (size_t)(count * n) * sizeof *errors);
    for (gs_int k = 0; k < count * rank; k++) {
        const double z = normal_quantile(plan[k]);
        for (gs_int p = 0; p < n; p++)
            errors[k % count * n + p] += z * root[k / count * n + p];
    }
    return true;
}
