#include "base/cubic.h"

gs_int gs_interval_of(const double *axis, gs_int count, double position)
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

gs_stencil gs_stencil_in(const double *axis, gs_int count, gs_int interval, double position)
{
    gs_stencil s = {.count = GS_MIN(4, count)};
    s.first = GS_MAX(0, GS_MIN(interval - 1, count - s.count));
    axis += s.first;
    for (gs_int a = 0; a < s.count; a++) {
        double value = 1, slope = 0, scale = 1;
        for (gs_int b = 0; b < s.count; b++)
            if (b != a) {
                slope = slope * (position - axis[b]) + value;
                value *= position - axis[b];
                scale *= axis[a] - axis[b];
            }
        s.weight[a] = value / scale;
        s.slope[a] = slope / scale;
    }
    return s;
}
