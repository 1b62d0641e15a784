#include "net/resample.h"

const gs_taps *gs_padding_taps(gs_context *ctx, gs_int count, gs_int margin)
{
    gs_taps *taps = GS_NEW(ctx, gs_taps, count + 2 * margin);
    for (gs_int j = 0; taps && j < count + 2 * margin; j++)
        taps[j] = (gs_taps){.row = {GS_MAX(0, GS_MIN(j - margin, count - 1))}, .weight = {1}};
    return taps;
}

static gs_int interval_of(const double *axis, gs_int count, double position)
{
    const bool rising = axis[0] < axis[count - 1];
    gs_int low = 0, high = count - 1;
    while (high - low > 1) {
        const gs_int middle = (low + high) / 2;
        if ((axis[middle] <= position) == rising)
            low = middle;
        else
            high = middle;
    }
    return low;
}

const gs_taps *gs_cubic_taps(gs_context *ctx, const double *from, gs_int from_count,
                             const double *to, gs_int to_count)
{
    gs_taps *taps = GS_NEW(ctx, gs_taps, to_count);
    const gs_int used = GS_MIN(GS_TAPS, from_count);
    for (gs_int j = 0; taps && j < to_count; j++) {
        const gs_int before = interval_of(from, from_count, to[j]) - 1;
        const gs_int first = GS_MAX(0, GS_MIN(before, from_count - used));
        for (gs_int a = first; a < first + used; a++) {
            double weight = 1;
            for (gs_int b = first; b < first + used; b++)
                weight *= a == b ? 1 : (to[j] - from[b]) / (from[a] - from[b]);
            taps[j].row[a - first] = a;
            taps[j].weight[a - first] = (float)weight;
        }
    }
    return taps;
}
