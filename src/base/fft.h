/* The one door to FFTW. Plans are made and freed on the host thread; any thread may run them. */
#ifndef GS_FFT_H
#define GS_FFT_H

#include "base/lapack.h"

typedef struct fftw_plan_s gs_fft;

/* The forward transform of a matrix, in place. NULL on failure. */
gs_fft *gs_plan_fft(gs_context *ctx, gs_int rows, gs_int columns);

/* The first size from `least` on with no prime factor above 7, and none of 2 if `odd`. */
gs_int gs_fast_size(gs_int least, bool odd);

/* `data` must come from gs_allocate, for its alignment. */
void gs_run_fft(gs_fft *plan, gs_complex *data);
void gs_free_fft(gs_fft *plan);

#endif
