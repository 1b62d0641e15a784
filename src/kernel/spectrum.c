/* Operations along the spectral axis: resampling, and a phase's scaling to unit length. */
#include "kernel/ops.h"

static void apply_taps(const gs_op *op, const vec *in, vec *out)
{
    for (gs_int j = 0; j < op->out.count; j++) {
        vec sum = {0};
        for (int tap = 0; tap < GS_TAPS; tap++)
            sum += op->taps[j].weight[tap] * in[op->taps[j].row[tap]];
        out[j] = sum;
    }
}

static void gather_forward(const gs_op *op, const tile *t)
{
    apply_taps(op, t->in, t->out);
}

static void gather_backward(const gs_op *op, const tile *t)
{
    for (gs_int j = 0; j < op->out.count; j++)
        for (int tap = 0; tap < GS_TAPS; tap++)
            t->d_in[op->taps[j].row[tap]] += op->taps[j].weight[tap] * t->d_out[j];
}

static void gather_tangent(const gs_op *op, const tile *t)
{
    apply_taps(op, t->d_in, t->d_out);
}

const op_steps BUILT(gather) = {gather_forward, gather_backward, gather_tangent};

INLINE vec inverse_length(vec real, vec imaginary)
{
    return 1 / vsqrt(real * real + imaginary * imaginary + 1e-12F);
}

static void unit_forward(const gs_op *op, const tile *t)
{
    for (gs_int j = 0, n = op->out.count / 2; j < n; j++) {
        const vec scale = inverse_length(t->in[j], t->in[n + j]);
        t->out[j] = t->in[j] * scale;
        t->out[n + j] = t->in[n + j] * scale;
    }
}

/* Symmetric: the part across the unit vector, over the length. */
static void unit_jacobian(gs_int n, const tile *t, const vec *from, vec *to, bool add)
{
    for (gs_int j = 0; j < n; j++) {
        const vec across = (from[n + j] * t->out[j] - from[j] * t->out[n + j]) *
                           inverse_length(t->in[j], t->in[n + j]);
        to[j] = (add ? to[j] : splat(0)) - across * t->out[n + j];
        to[n + j] = (add ? to[n + j] : splat(0)) + across * t->out[j];
    }
}

static void unit_backward(const gs_op *op, const tile *t)
{
    unit_jacobian(op->out.count / 2, t, t->d_out, t->d_in, true);
}

static void unit_tangent(const gs_op *op, const tile *t)
{
    unit_jacobian(op->out.count / 2, t, t->d_in, t->d_out, false);
}

const op_steps BUILT(unit) = {unit_forward, unit_backward, unit_tangent};
