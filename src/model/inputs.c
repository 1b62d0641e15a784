/* From the user's parameters to the network's input. */
#include "model/model.h"

#include <float.h>
#include <math.h>

/* Far outside the training range the answer means nothing, but it should stay finite. */
static const double farthest = 100;

static const gs_input_scale *scale_of(const gs_model *model, gs_samples samples, gs_int sample,
                                      gs_int parameter)
{
    return model->inputs + samples.shape[sample] * model->sizes.parameters + parameter;
}

bool gs_check_samples(gs_context *ctx, const gs_model *model, gs_samples samples, gs_outside *found)
{
    *found = (gs_outside){0};
    for (gs_int i = 0; i < samples.count; i++) {
        bool outside = false;
        for (gs_int p = 0; p < model->sizes.parameters; p++) {
            const gs_input_scale *scale = scale_of(model, samples, i, p);
            const double x = samples.x[p * samples.count + i];
            if (isnan(scale->lower))
                continue;
            if (!isfinite(x))
                return gs_fail(ctx, "input:notFinite",
                               "X has %s in column %td, which that row's shape needs. Give it a "
                               "finite value.",
                               isnan(x) ? "NaN" : "Inf", p + 1);
            const double slack = FLT_EPSILON * fmax(fabs(scale->lower), fabs(scale->upper));
            if (!outside && (x < scale->lower - slack || x > scale->upper + slack)) {
                outside = true;
                if (found->count++ == 0)
                    *found = (gs_outside){1, i, p};
            }
        }
    }
    return true;
}

static double scaled(const gs_input_scale *scale, double x)
{
    if (isnan(scale->lower))
        return 0;
    const double value =
        ((scale->logarithmic != 0 ? log(fmax(x, DBL_MIN)) : x) - scale->centre) * scale->gain;
    return fmax(-farthest, fmin(value, farthest));
}

/* Sines and cosines of multiples of frequency x, or their derivatives if `turned`. */
static void harmonics(gs_int count, double frequency, double x, bool turned, float *rows,
                      gs_int stride)
{
    const double sine_step = sin(frequency * x), cosine_step = cos(frequency * x);
    double sine = 0, cosine = frequency != 0 ? 1 : 0;
    for (gs_int k = 1; k <= count; k++) {
        const double next = cosine * cosine_step - sine * sine_step;
        sine = sine * cosine_step + cosine * sine_step;
        cosine = next;
        rows[(2 * k - 1) * stride] = (float)(turned ? (double)k * frequency * cosine : sine);
        rows[2 * k * stride] = (float)(turned ? -(double)k * frequency * sine : cosine);
    }
}

void gs_encode_input(const gs_model *model, gs_samples samples, gs_int sample, float *rows,
                     gs_int stride)
{
    const gs_sizes *sizes = &model->sizes;
    for (gs_int p = 0; p < sizes->parameters; p++) {
        const gs_input_scale *scale = scale_of(model, samples, sample, p);
        const double x = scaled(scale, samples.x[p * samples.count + sample]);
        rows[0] = (float)x;
        if (sizes->harmonics)
            harmonics(sizes->harmonics, scale->frequency, x, false, rows, stride);
        rows += gs_features_per_parameter(sizes) * stride;
    }
    for (gs_int shape = 0; shape < sizes->shapes; shape++)
        rows[shape * stride] = shape == samples.shape[sample] ? 1 : 0;
}

double gs_input_slope(const gs_model *model, gs_samples samples, gs_int sample, gs_int parameter,
                      float *rows, gs_int stride)
{
    const gs_input_scale *scale = scale_of(model, samples, sample, parameter);
    const double raw = samples.x[parameter * samples.count + sample], x = scaled(scale, raw);
    rows[0] = 1;
    harmonics(model->sizes.harmonics, scale->frequency, x, true, rows, stride);
    if (isnan(scale->lower) || fabs(x) == farthest)
        return 0;
    return scale->logarithmic != 0 ? scale->gain / fmax(raw, DBL_MIN) : scale->gain;
}
