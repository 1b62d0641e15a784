/* In a slice, e = W (a + b) and h = V (a - b) for modes a going on and b coming back. Whatever lies
 * beyond a face imposes  H e = E h  there, which fixes how the face reflects. Only decaying
 * exponentials appear, so any thickness is stable. */
#include "rcwa/scattering.h"

#include <math.h>

/* A mode that fades by more than e^-20 on its way across takes no part in the crossing. */
static const double deepest_fade = 20;

/* H W and E V for one face of a slice. */
typedef struct {
    gs_matrix hw, ev;
} face;

typedef struct {
    gs_matrix e, h;
} fields;

static face face_of_ports(gs_context *ctx, const gs_port *ports, const gs_modes *modes)
{
    const gs_int n = modes->w.rows;
    gs_complex *e = GS_NEW(ctx, gs_complex, n), *h = GS_NEW(ctx, gs_complex, n);
    for (gs_int i = 0; gs_ok(ctx) && i < n; i++) {
        e[i] = ports[i].e;
        h[i] = ports[i].h;
    }
    return (face){gs_scale_rows(ctx, h, modes->w), gs_scale_rows(ctx, e, modes->v)};
}

/* The reflection of the first `count` modes, in `count + spare` columns, before the division by
 * H W + E V. */
static gs_matrix mismatch(gs_context *ctx, face f, gs_int count, gs_int spare)
{
    const gs_matrix difference = gs_zeros(ctx, f.hw.rows, count + spare);
    for (gs_int i = 0; difference.data && i < f.hw.rows * count; i++)
        difference.data[i] = f.ev.data[i] - f.hw.data[i];
    return difference;
}

static gs_matrix respond(gs_context *ctx, face f, gs_matrix drive)
{
    return gs_divide(ctx, gs_combine(ctx, 1, f.hw, 1, f.ev), drive);
}

static gs_int modes_that_cross(const gs_modes *modes, double depth)
{
    gs_int count = 1;
    while (count < modes->w.rows && cimag(modes->gamma[count]) * depth < deepest_fade)
        count++;
    return count;
}

static gs_complex *delays(gs_context *ctx, const gs_modes *modes, gs_int count, double depth)
{
    gs_complex *delay = GS_NEW(ctx, gs_complex, count);
    for (gs_int j = 0; delay && j < count; j++)
        delay[j] = cexp(I * modes->gamma[j] * depth);
    return delay;
}

static fields fields_of(gs_context *ctx, const gs_modes *modes, gs_matrix on, gs_matrix back)
{
    return (fields){gs_times(ctx, modes->w, gs_combine(ctx, 1, on, 1, back)),
                    gs_times(ctx, modes->v, gs_combine(ctx, 1, on, -1, back))};
}

/* A slice after the first, with all that lies beyond it. */
typedef struct {
    gs_matrix w_inverse, v_inverse, reflection;
    const gs_complex *delay;
} later_slice;

/* Works back from the exit, and returns the far face of the first slice. With b = rho a at a
 * slice's near face, H = (I - rho) inverse(W) and E = (I + rho) inverse(V). */
static face fold_later_slices(gs_context *ctx, const gs_stack *stack, double depth,
                              later_slice *later)
{
    const gs_int n = stack->slices[0].w.rows;
    face f =
        face_of_ports(ctx, stack->ports[GS_TRANSMITTED], &stack->slices[stack->slice_count - 1]);
    for (gs_int k = stack->slice_count - 1; k > 0 && gs_ok(ctx); k--) {
        const gs_modes *modes = &stack->slices[k], *before = modes - 1;
        const later_slice s = later[k] =
            (later_slice){gs_inverse(ctx, modes->w), gs_inverse(ctx, modes->v),
                          respond(ctx, f, mismatch(ctx, f, n, 0)), delays(ctx, modes, n, depth)};
        const gs_matrix rho = gs_scale_rows(ctx, s.delay, s.reflection);
        for (gs_int i = 0; rho.data && s.delay && i < n * n; i++)
            rho.data[i] *= s.delay[i / n];
        f.hw = gs_times(ctx, gs_shift(ctx, -1, rho, 1), gs_times(ctx, s.w_inverse, before->w));
        f.ev = gs_times(ctx, gs_shift(ctx, 1, rho, 1), gs_times(ctx, s.v_inverse, before->v));
    }
    return f;
}

static fields cross_later_slices(gs_context *ctx, const gs_stack *stack, const later_slice *later,
                                 fields f)
{
    for (gs_int k = 1; k < stack->slice_count; k++) {
        const gs_matrix entering = gs_combine(ctx, 0.5, gs_times(ctx, later[k].w_inverse, f.e), 0.5,
                                              gs_times(ctx, later[k].v_inverse, f.h));
        const gs_matrix on = gs_scale_rows(ctx, later[k].delay, entering);
        f = fields_of(ctx, &stack->slices[k], on, gs_times(ctx, later[k].reflection, on));
    }
    return f;
}

/* Projects the fields at an outer face on each port's outgoing wave. */
static gs_matrix outgoing_waves(gs_context *ctx, const gs_stack *stack, int side, fields f)
{
    const gs_matrix out = gs_zeros(ctx, f.e.rows, stack->lit_count);
    for (gs_int j = 0; out.data && j < stack->lit_count; j++) {
        const gs_complex per_incoming = 1 / stack->ports[GS_REFLECTED][stack->lit[j]].root_flux;
        for (gs_int i = 0; i < out.rows; i++) {
            const gs_port *port = &stack->ports[side][i];
            if (port->root_flux == 0)
                continue;
            const bool is_lit = side == GS_REFLECTED && i == stack->lit[j];
            const gs_complex e = port->leaving * GS_AT(f.e, i, j) - (is_lit ? port->e_in : 0);
            const gs_complex h =
                port->leaving * GS_AT(f.h, i, j) * (side == GS_REFLECTED ? -1 : 1) -
                (is_lit ? port->h_in : 0);
            GS_AT(out, i, j) = (conj(port->e) * e + conj(port->h) * h) * port->root_flux *
                               per_incoming /
                               creal(conj(port->e) * port->e + conj(port->h) * port->h);
        }
    }
    return out;
}

bool gs_scatter(gs_context *ctx, const gs_stack *stack, gs_collector *collect, void *shared)
{
    const gs_modes *first = &stack->slices[0];
    const double per_height = stack->k0 / (double)stack->slice_count;
    double thinnest = INFINITY;
    for (gs_int k = 0; k < stack->height_count; k++)
        thinnest = fmin(thinnest, per_height * stack->heights[k]);
    const gs_int n = first->w.rows, most = modes_that_cross(first, thinnest);

    /* Both faces' reflections, and the modes that the light launches, serve every height. */
    later_slice *later = GS_NEW(ctx, later_slice, stack->slice_count);
    const face far = fold_later_slices(ctx, stack, thinnest, later);
    const face near = face_of_ports(ctx, stack->ports[GS_REFLECTED], first);
    const gs_matrix far_reflection = respond(ctx, far, mismatch(ctx, far, most, 0));
    const gs_matrix drive = mismatch(ctx, near, most, stack->lit_count);
    for (gs_int j = 0; drive.data && j < stack->lit_count; j++)
        GS_AT(drive, stack->lit[j], most + j) = stack->ports[GS_REFLECTED][stack->lit[j]].wronskian;
    const gs_matrix near_reflection = respond(ctx, near, drive);
    if (!gs_ok(ctx))
        return false;
    const gs_matrix launched = {&GS_AT(near_reflection, 0, most), n, stack->lit_count, n};

    const gs_block *mark = ctx->blocks;
    for (gs_int k = 0; k < stack->height_count && gs_ok(ctx); k++) {
        const double depth = per_height * stack->heights[k];
        const gs_int m = modes_that_cross(first, depth);
        const gs_complex *delay = delays(ctx, first, m, depth);
        const gs_matrix there = gs_scale_rows(ctx, delay, gs_corner(near_reflection, m, m));
        const gs_matrix and_back = gs_scale_rows(ctx, delay, gs_corner(far_reflection, m, m));
        const gs_matrix loop = gs_shift(ctx, -1, gs_times(ctx, there, and_back), 1);
        const gs_matrix arriving = gs_divide(
            ctx, loop, gs_scale_rows(ctx, delay, gs_corner(launched, m, stack->lit_count)));
        const gs_matrix returning = gs_times(ctx, and_back, arriving);
        const gs_matrix leaving = gs_combine(
            ctx, 1, launched, 1, gs_times(ctx, gs_corner(near_reflection, n, m), returning));
        const fields at_far = fields_of(ctx, first, arriving,
                                        gs_times(ctx, gs_corner(far_reflection, n, m), arriving));
        const gs_matrix outgoing[GS_SIDES] = {
            outgoing_waves(ctx, stack, GS_REFLECTED, fields_of(ctx, first, leaving, returning)),
            outgoing_waves(ctx, stack, GS_TRANSMITTED,
                           cross_later_slices(ctx, stack, later, at_far))};
        if (gs_ok(ctx))
            collect(shared, k, outgoing);
        gs_release(ctx, mark);
    }
    return gs_ok(ctx);
}
