#include "kernel/kernels.h"

extern const gs_kernels gs_kernels_avx512, gs_kernels_avx2, gs_kernels_baseline;

const gs_kernels *gs_kernel_build(int rank)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") && rank-- == 0)
        return &gs_kernels_avx512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && rank-- == 0)
        return &gs_kernels_avx2;
#endif
    return rank == 0 ? &gs_kernels_baseline : NULL;
}
