/* The one door to BLAS and LAPACK. Matrices here are column-major. */
#ifndef GS_LAPACK_H
#define GS_LAPACK_H

#include "base/context.h"

#ifdef GS_BLAS_ILP64
typedef ptrdiff_t gs_blas_int; /* MATLAB's */
#else
typedef int gs_blas_int;
#endif

/* Returns the previous count. Does nothing where the host's BLAS is not OpenBLAS. */
int gs_set_blas_threads(int threads);

/* C = op(A) op(B) + beta C, with op 'N' or 'T'. */
void gs_sgemm(char op_a, char op_b, gs_int m, gs_int n, gs_int k, const float *a, gs_int lda,
              const float *b, gs_int ldb, float beta, float *c, gs_int ldc);

/* Replaces the n x n matrix by the Q of its QR factors. */
void gs_orthonormalise(gs_int n, float *a, float *work);

/* The floats of `work` that it needs. */
static inline gs_int gs_orthonormalise_work(gs_int n)
{
    return 65 * n;
}

/* Solves A X = B in place, for n x count B. False if A is singular. */
bool gs_solve(gs_int n, double *a, gs_int count, double *b, gs_blas_int *pivots);

#endif
