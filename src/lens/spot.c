#include "lens/spot.h"

#include "data/bands.h"
#include "geometry/sites.h"

/* The half-height band of one row or column. */
static gs_band cut(gs_context *ctx, const double *values, gs_int stride, gs_int count, double step,
                   gs_int top)
{
    double *axis = GS_NEW(ctx, double, count), *y = GS_NEW(ctx, double, count);
    if (!gs_ok(ctx) || count < 2)
        return (gs_band){.is_open = {true, true}};
    for (gs_int k = 0; k < count; k++) {
        axis[k] = step * gs_centred(k, count);
        y[k] = values[k * stride];
    }
    return gs_band_at((gs_curve){axis, y, count}, top, 0.5);
}

gs_spot gs_measure_spot(gs_context *ctx, gs_image im)
{
    gs_int top = 0;
    for (gs_int k = 1; k < im.rows * im.columns; k++)
        top = im.values[k] > im.values[top] ? k : top;
    const gs_int row = top % im.rows, column = top / im.rows;
    const gs_band x = cut(ctx, im.values + row, im.rows, im.columns, im.step.x, column);
    const gs_band y = cut(ctx, im.values + column * im.rows, 1, im.rows, im.step.y, row);
    gs_spot spot = {{x.top, y.top}, (gs_closed_width(x) + gs_closed_width(y)) / 2};

    /* A sample on the circle counts by half. */
    for (gs_int j = 0; j < im.columns; j++) {
        const double dx = im.step.x * gs_centred(j, im.columns) - x.top;
        for (gs_int i = 0; fabs(dx) < spot.width + im.step.x && i < im.rows; i++) {
            const double inside =
                spot.width - hypot(dx, im.step.y * gs_centred(i, im.rows) - y.top);
            spot.sum += im.values[j * im.rows + i] * fmax(0, fmin(1, 0.5 + inside / im.step.x));
        }
    }
    spot.sum = isnan(spot.width) ? NAN : spot.sum;
    return spot;
}

double gs_modulation(gs_image im, double frequency)
{
    gs_complex sum = 0;
    for (gs_int j = 0; j < im.columns; j++) {
        double line = 0;
        for (gs_int i = 0; i < im.rows; i++)
            line += im.values[j * im.rows + i];
        sum += line * gs_turn(2 * GS_PI * frequency * im.step.x * (double)j);
    }
    return cabs(sum);
}
