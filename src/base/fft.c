#include "base/fft.h"

#include <fftw3.h>

/* Present if the host has loaded FFTW's threads, as Octave does. Its planner is ours too. */
#pragma weak fftw_planner_nthreads
#pragma weak fftw_plan_with_nthreads

gs_fft *gs_plan_fft(gs_context *ctx, gs_int rows, gs_int columns)
{
    gs_complex *example = GS_NEW(ctx, gs_complex, rows * columns);
    if (!example)
        return NULL;
    const int host_threads = fftw_planner_nthreads ? fftw_planner_nthreads() : 1;
    if (host_threads > 1)
        fftw_plan_with_nthreads(1);
    gs_fft *plan =
        fftw_plan_dft_2d((int)columns, (int)rows, example, example, FFTW_FORWARD, FFTW_ESTIMATE);
    if (host_threads > 1)
        fftw_plan_with_nthreads(host_threads);
    if (!plan)
        gs_fail(ctx, "core:memory", "FFTW could not plan a transform of %td x %td.", rows, columns);
    return plan;
}

gs_int gs_fast_size(gs_int least, bool odd)
{
    for (gs_int size = GS_MAX(least, 1);; size++) {
        gs_int rest = size;
        for (gs_int factor = odd ? 3 : 2; factor <= 7; factor += odd ? 2 : 1)
            while (rest % factor == 0)
                rest /= factor;
        if (rest == 1)
            return size;
    }
}

void gs_run_fft(gs_fft *plan, gs_complex *data)
{
    fftw_execute_dft(plan, data, data);
}

void gs_free_fft(gs_fft *plan)
{
    if (plan)
        fftw_destroy_plan(plan);
}
