/* Tables for the gather operation. Both return NULL on failure. */
#ifndef GS_RESAMPLE_H
#define GS_RESAMPLE_H

#include "kernel/kernels.h"

/* Repeats the first and last of `count` points `margin` times. */
const gs_taps *gs_padding_taps(gs_context *ctx, gs_int count, gs_int margin);

/* The cubic through the four points of the monotonic axis `from` around each point of `to`. */
const gs_taps *gs_cubic_taps(gs_context *ctx, const double *from, gs_int from_count,
                             const double *to, gs_int to_count);

#endif
