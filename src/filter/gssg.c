#include "filter/gssg.h"

#include <math.h>

void gs_add_gaussian(const double *axis, gs_int count, double centre, double width, double *y)
{
    for (gs_int j = 0; j < count; j++) {
        const double half_widths = 2 * (axis[j] - centre) / width;
        y[j] = fmin(1, y[j] + exp(log(GS_BAND_SHARE) * half_widths * half_widths));
    }
}

/* Where the curve crosses the level just before sample j. A square edge lies half-way between its
 * samples, and as far out at the ends of the axis. */
static double border_before(gs_curve c, gs_int j, double level)
{
    const gs_int inner = GS_MAX(1, GS_MIN(j, c.count - 1));
    const double step = c.axis[inner] - c.axis[inner - 1], rise = c.y[inner] - c.y[inner - 1];
    if (j == inner && fabs(rise) < 1)
        return c.axis[j] - step * (c.y[j] - level) / rise;
    return c.axis[inner] + step * ((double)(j - inner) - 0.5);
}

void gs_gaussian_form(gs_curve c, double level, double *y)
{
    for (gs_int first = 0, end; first < c.count; first = end + 1) {
        for (end = first; end < c.count && c.y[end] >= level;)
            end++;
        if (end == first)
            continue;
        const double low = border_before(c, first, level), high = border_before(c, end, level);
        if (high > low)
            gs_add_gaussian(c.axis, c.count, (low + high) / 2, high - low, y);
    }
}
