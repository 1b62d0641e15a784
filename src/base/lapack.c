#include "base/lapack.h"

typedef gs_blas_int integer;

/* Fortran passes the length of each character argument after the others. */
void sgemm_(const char *, const char *, const integer *, const integer *, const integer *,
            const float *, const float *, const integer *, const float *, const integer *,
            const float *, float *, const integer *, size_t, size_t);
void sgeqrf_(const integer *, const integer *, float *, const integer *, float *, float *,
             const integer *, integer *);
void sorgqr_(const integer *, const integer *, const integer *, float *, const integer *,
             const float *, float *, const integer *, integer *);
void dgesv_(const integer *, const integer *, double *, const integer *, integer *, double *,
            const integer *, integer *);

int openblas_get_num_threads(void) __attribute__((weak));
void openblas_set_num_threads(int) __attribute__((weak));

#define INTEGER(value) (&(integer){(integer)(value)})

int gs_set_blas_threads(int threads)
{
    if (!openblas_get_num_threads || !openblas_set_num_threads)
        return threads;
    const int previous = openblas_get_num_threads();
    if (threads != previous)
        openblas_set_num_threads(threads);
    return previous;
}

void gs_sgemm(char op_a, char op_b, gs_int m, gs_int n, gs_int k, const float *a, gs_int lda,
              const float *b, gs_int ldb, float beta, float *c, gs_int ldc)
{
    sgemm_(&op_a, &op_b, INTEGER(m), INTEGER(n), INTEGER(k), &(float){1}, a, INTEGER(lda), b,
           INTEGER(ldb), &beta, c, INTEGER(ldc), 1, 1);
}

void gs_orthonormalise(gs_int n, float *a, float *work)
{
    const integer size = (integer)n, spare = (integer)(gs_orthonormalise_work(n) - n);
    integer info;
    sgeqrf_(&size, &size, a, &size, work, work + n, &spare, &info);
    sorgqr_(&size, &size, &size, a, &size, work, work + n, &spare, &info);
}

bool gs_solve(gs_int n, double *a, gs_int count, double *b, gs_blas_int *pivots)
{
    integer info;
    dgesv_(INTEGER(n), INTEGER(count), a, INTEGER(n), pivots, b, INTEGER(n), &info);
    return info == 0;
}
