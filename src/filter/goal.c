#include "filter/goal.h"

#include "base/cubic.h"
#include "data/bands.h"

/* The misses that each cost 1: in the centre as a share of the width, in the logarithm of the
 * width, in the height, and above the ceiling. */
typedef struct {
    double centre, width, height, excess;
} strictness;

static const strictness exacting = {0.02, 0.04, 0.005, 0.005}, tolerant = {1, 0.3, 0.05, 0.1};

/* Among designs that all meet the bands, the one with the least light elsewhere wins. */
static const double background_weight = 0.5;

static gs_complex point_of(gs_spectrum s, gs_int j)
{
    return gs_entry_of((gs_table){s.y.real, s.y.imaginary}, j * s.pitch);
}

static void set_adjoint(gs_spectrum s, gs_int j, gs_complex slope)
{
    s.dy.real[j * s.pitch] = creal(slope);
    if (s.dy.imaginary)
        s.dy.imaginary[j * s.pitch] = cimag(slope);
}

static double level_of(const gs_goal *goal, gs_complex y, gs_complex *slope)
{
    const double level = gs_read_level(goal->reading, y, slope);
    *slope *= goal->is_notch ? -1 : 1;
    return goal->is_notch ? 1 - level : level;
}

double gs_target_cost(gs_reading reading, gs_table target, const double *weights, gs_int first,
                      gs_int count, gs_spectrum s)
{
    double cost = 0;
    for (gs_int j = 0; j < count; j++) {
        gs_complex slope;
        cost += weights[first + j] *
                gs_mismatch(reading, point_of(s, j), gs_entry_of(target, first + j), &slope);
        set_adjoint(s, j, weights[first + j] * slope);
    }
    return cost;
}

static double band_cost(const gs_goal *goal, gs_line line, gs_curve curve, strictness unit,
                        double *dy)
{
    const gs_band band = gs_band_near(curve, line.centre - line.centre_error);
    const double span = curve.axis[curve.count - 1] - curve.axis[0];
    const bool is_free = isnan(line.width);
    const double centre_unit = unit.centre * (is_free ? span / 40 : line.width);
    const double width = fmax(gs_band_width(band) + line.width_error, 1e-6 * span);
    const double shift = (gs_band_centre(band) + line.centre_error - line.centre) / centre_unit;
    const double stretch = is_free ? 0 : log(width / line.width) / unit.width;

    /* Linear beyond a small shortfall: a low peak should still be in the right place. */
    const double drop =
        fmax(0, fmax(1, goal->level) - band.height - line.height_error) / unit.height;
    const double root = sqrt(1 + drop * drop);
    const double by_centre = shift / centre_unit, by_width = 2 * stretch / (unit.width * width);
    gs_band_gradient(curve, band, -2 * drop / (root * unit.height),
                     (double[]){by_centre - by_width, by_centre + by_width}, dy);

    /* An edge that lies past the axis is unknown, so any closed band is better. */
    const double open = band.is_open[0] || band.is_open[1] ? 10 : 0;
    return shift * shift + stretch * stretch + 2 * (root - 1) + open;
}

static double outside_cost(const gs_goal *goal, const double *y, strictness unit, double *dy)
{
    const double weight = background_weight / (double)goal->points;
    double cost = 0;
    for (gs_int j = 0; j < goal->points; j++)
        if (!isnan(goal->ceiling[j])) {
            const double excess = GS_MAX(0, y[j] - goal->ceiling[j]) / unit.excess;
            cost += weight * y[j] * y[j] + excess * excess;
            dy[j] += 2 * weight * y[j] + 2 * excess / unit.excess;
        }
    return cost;
}

double gs_goal_cost(const gs_goal *goal, gs_spectrum s, bool lenient, double *work)
{
    if (goal->weights)
        return gs_target_cost(goal->reading, goal->target, goal->weights, 0,
                              goal->points * goal->channels, s);
    const gs_int first = goal->channel * goal->points;
    const strictness unit = lenient ? tolerant : exacting;
    double *y = work, *dy = work + goal->points;
    gs_complex slope;
    for (gs_int j = 0; j < goal->points; j++) {
        y[j] = level_of(goal, point_of(s, first + j), &slope);
        dy[j] = 0;
    }
    double cost = outside_cost(goal, y, unit, dy);
    for (gs_int k = 0; k < goal->line_count; k++)
        cost += band_cost(goal, goal->lines[k], (gs_curve){goal->axis, y, goal->points}, unit, dy);
    for (gs_int j = 0; !lenient && j < goal->points; j++) {
        level_of(goal, point_of(s, first + j), &slope);
        set_adjoint(s, first + j, dy[j] * slope);
    }
    return cost;
}

double gs_goal_doubt(const gs_goal *goal, const double *levels)
{
    const double error = 0.03, of_a_gaussian = 0.32;
    const gs_curve curve = {goal->axis, levels, goal->points};
    double doubt = 0;
    for (gs_int k = 0; k < goal->line_count; k++) {
        const gs_band band = gs_band_near(curve, goal->lines[k].centre);
        gs_int top = gs_interval_of(curve.axis, curve.count, band.top);
        top += levels[top + 1] > levels[top];
        const double play = gs_band_width(gs_band_at(curve, top, GS_BAND_SHARE - error)) -
                            gs_band_width(gs_band_at(curve, top, GS_BAND_SHARE + error));
        doubt += fmin(3, 3 * fmax(0, play / gs_band_width(band) - 1.2 * of_a_gaussian));
    }
    return doubt;
}

double gs_goal_pass(const gs_goal *goal, gs_spectrum s, double factor)
{
    const double blur = 0.008;
    const gs_int first = goal->channel * goal->line_count;
    double pass = 1;
    for (int round = 0; round < 2; round++)
        for (gs_int k = 0; k < goal->line_count; k++) {
            gs_complex slope;
            const double level = level_of(goal, point_of(s, first + k), &slope);
            const double step =
                1 / (1 + exp((goal->level - level - goal->lines[k].height_error) / blur));
            if (round == 0)
                pass *= step;
            else
                set_adjoint(s, first + k, factor * pass * (1 - step) / blur * slope);
        }
    return pass;
}
