/* The errors of fabricated copies, for a covariance of the parameters. Each result has one copy
 * after another; both return NULL on failure. */
#ifndef GS_COPIES_H
#define GS_COPIES_H

#include "base/context.h"

#include <stdint.h>

/* Rows whose outer products sum to the covariance, one for each direction in which it varies.
 * Fails with robustness:covariance unless the matrix is symmetric and positive semidefinite. */
double *gs_covariance_root(gs_context *ctx, const double *covariance, gs_int n, gs_int *rank);

/* The unscented transform's 2 rank + 1 points, the unperturbed one first, and their weights. */
void gs_sigma_points(const double *root, gs_int n, gs_int rank, double *errors, double *weights);

/* Normal errors from a space-filling plan, so that a yield settles sooner than by chance. */
bool gs_normal_errors(gs_context *ctx, const double *root, gs_int n, gs_int rank, gs_int count,
                      uint64_t seed, double *errors);

#endif
