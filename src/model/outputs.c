/* Between the user's spectra and the network's output. */
#include "model/model.h"

#include <math.h>

void gs_encode_targets(const gs_model *model, gs_table spectra, gs_int count, float *targets)
{
    /* A transposition: a few samples at a time keep both sides in cache. */
    enum { BLOCK = 16 };
    const gs_sizes *sizes = &model->sizes;
    const gs_int points = sizes->points, parts = gs_parts(sizes);
    const gs_int width = sizes->channels * parts * points;
    for (gs_int first = 0; first < count; first += BLOCK)
        for (gs_int column = 0; column < sizes->channels * points; column++) {
            const gs_int plane = column / points * parts;
            const gs_output_scale *scale = model->outputs + plane;
            for (gs_int i = first; i < GS_MIN(first + BLOCK, count); i++) {
                double y[2] = {spectra.real[column * count + i],
                               spectra.imaginary ? spectra.imaginary[column * count + i] : 0};
                if (sizes->kind == GS_PHASE) {
                    y[1] = sin(y[0]);
                    y[0] = cos(y[0]);
                }
                if (isnan(y[1]))
                    y[0] = NAN;
                for (gs_int part = 0; part < parts; part++)
                    targets[i * width + (plane + part) * points + column % points] =
                        (float)((y[part] - scale[part].offset) / scale[part].gain);
            }
        }
}

static double *plane_of(gs_spectra spectra, gs_int part)
{
    return part == 0 ? spectra.real : spectra.imaginary;
}

bool gs_decode(const gs_model *model, gs_outputs outputs, gs_spectra to, gs_int pitch)
{
    const gs_int parts = gs_parts(&model->sizes),
                 plane_stride = outputs.points * outputs.row_stride;
    const bool is_phase = model->sizes.kind == GS_PHASE;
    int finite = 1;
    for (gs_int plane = 0; plane < model->sizes.channels * parts; plane += is_phase ? 2 : 1) {
        const gs_output_scale scale = model->outputs[plane];
        const float *from = outputs.data + plane * plane_stride;
        double *y = plane_of(to, plane % parts) + plane / parts * outputs.points * pitch;
        for (gs_int j = 0; j < outputs.points; j++, from += outputs.row_stride, y += pitch)
            for (gs_int i = 0; i < outputs.samples; i++) {
                const float *z = from + i * outputs.sample_stride;
                y[i] = is_phase ? fmax(-GS_PI, fmin(atan2f(z[plane_stride], *z), GS_PI))
                                : GS_MAX(scale.least,
                                         GS_MIN(scale.offset + scale.gain * *z, scale.most));
                finite &= isfinite(*z);
            }
        finite &= isfinite(scale.offset) && isfinite(scale.gain);
    }
    return finite;
}

/* The slope of a decoded value by its output, which is 0 where it is held at a limit. */
static double gain_at(gs_output_scale scale, float output)
{
    const double value = scale.offset + scale.gain * output;
    return value < scale.least || value > scale.most ? 0 : scale.gain;
}

bool gs_decode_slopes(const gs_model *model, gs_outputs outputs, const float *slopes,
                      const double *factors, gs_spectra to, gs_int pitch, gs_int channel_pitch)
{
    const gs_int parts = gs_parts(&model->sizes),
                 plane_stride = outputs.points * outputs.row_stride;
    const bool is_phase = model->sizes.kind == GS_PHASE;
    int finite = 1;
    for (gs_int plane = 0; plane < model->sizes.channels * parts; plane += is_phase ? 2 : 1) {
        const gs_output_scale scale = model->outputs[plane];
        double *y = plane_of(to, plane % parts) + plane / parts * channel_pitch;
        for (gs_int j = 0; j < outputs.points; j++, y += pitch)
            for (gs_int i = 0; i < outputs.samples; i++) {
                const gs_int at =
                    plane * plane_stride + j * outputs.row_stride + i * outputs.sample_stride;
                double slope = gain_at(scale, outputs.data[at]) * slopes[at];
                if (is_phase) {
                    const double c = outputs.data[at], s = outputs.data[at + plane_stride];
                    slope =
                        (c * slopes[at + plane_stride] - s * slopes[at]) / (c * c + s * s + 1e-30);
                }
                y[i] = slope * factors[i];
                finite &= isfinite(y[i]);
            }
    }
    return finite;
}

void gs_encode_adjoints(const gs_model *model, gs_outputs outputs, gs_spectra from, gs_int pitch,
                        float *adjoints)
{
    const gs_int parts = gs_parts(&model->sizes),
                 plane_stride = outputs.points * outputs.row_stride;
    const bool is_phase = model->sizes.kind == GS_PHASE;
    for (gs_int plane = 0; plane < model->sizes.channels * parts; plane += is_phase ? 2 : 1) {
        const gs_output_scale scale = model->outputs[plane];
        const double *dy = plane_of(from, plane % parts) + plane / parts * outputs.points * pitch;
        for (gs_int j = 0; j < outputs.points; j++, dy += pitch)
            for (gs_int i = 0; i < outputs.samples; i++) {
                const gs_int at =
                    plane * plane_stride + j * outputs.row_stride + i * outputs.sample_stride;
                if (is_phase) {
                    const double c = outputs.data[at], s = outputs.data[at + plane_stride];
                    adjoints[at] = (float)(-s * dy[i] / (c * c + s * s + 1e-30));
                    adjoints[at + plane_stride] = (float)(c * dy[i] / (c * c + s * s + 1e-30));
                } else {
                    adjoints[at] = (float)(gain_at(scale, outputs.data[at]) * dy[i]);
                }
            }
    }
}
