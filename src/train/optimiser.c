/* SOAP (Vyas et al., 2024) is Adam in the eigenbases of a matrix's two gradient covariances, G G'
 * and G' G. With no bases it is AdamW, so one routine serves both. */
#include "train/optimiser.h"

#include "base/lapack.h"

#include <math.h>
#include <string.h>

/* A longer side costs more to rotate than it gains, and stays as it is. */
enum { LONGEST_ROTATED = 320 };

typedef struct {
    gs_int size; /* 0 if this side is not rotated */
    float *covariance;
    float *basis, *basis_by_columns; /* eigenvectors as rows, and the transpose */
} side;

typedef struct {
    const gs_kernels *kernels;
    gs_int rows, columns;
    float *mean, *square; /* Adam's moments, in the rotated frame */
    side left, right;
} layer;

static gs_int rotated(const gs_optimiser *optimiser, gs_int size)
{
    return optimiser->soap && size > 1 && size <= LONGEST_ROTATED ? size : 0;
}

gs_int gs_optimiser_memory(const gs_optimiser *optimiser, const gs_op *op)
{
    const gs_int m = rotated(optimiser, op->fan_in + 1), n = rotated(optimiser, op->fan_out);
    const gs_int floats = 2 * (op->fan_in + 1) * op->fan_out + 3 * (m * m + n * n);
    return gs_ceil_div(floats, 16) * 16; /* keeps the next layer on a cache line */
}

gs_int gs_optimiser_scratch(const gs_optimiser *optimiser, const gs_op *op)
{
    const gs_int longest =
        GS_MAX(rotated(optimiser, op->fan_in + 1), rotated(optimiser, op->fan_out));
    return optimiser->soap ? 3 * (op->fan_in + 1) * op->fan_out + longest * longest +
                                 gs_orthonormalise_work(longest)
                           : 0;
}

static side side_at(float *memory, gs_int n)
{
    return (side){n, memory, memory + n * n, memory + 2 * n * n};
}

/* to = left from right', or left' from right when going back. */
static void rotate(const layer *l, bool back, const float *from, float *to, float *between)
{
    const gs_int m = l->rows, n = l->columns;
    if (l->left.size) {
        float *product = l->right.size ? between : to;
        const float *basis = back ? l->left.basis_by_columns : l->left.basis;
        l->kernels->product(m, n, m, gs_rows(basis, m), gs_rows(from, n), false, product);
        from = product;
    }
    if (l->right.size) {
        const float *basis = back ? l->right.basis : l->right.basis_by_columns;
        l->kernels->product(m, n, n, gs_rows(from, n), gs_rows(basis, n), false, to);
    }
}

static void track_covariances(const layer *l, const float *gradient, float scale, float keep,
                              float *scaled)
{
    const gs_int m = l->rows, n = l->columns;
    const gs_view by_rows = gs_rows(scaled, n), by_columns = gs_transposed(scaled, n);
    memcpy(scaled, gradient, (size_t)(m * n) * sizeof *scaled);
    l->kernels->blend(m * n, 0, scaled, scale, scaled);
    if (l->left.size) {
        l->kernels->blend(m * m, 0, l->left.covariance, keep, l->left.covariance);
        l->kernels->product(m, m, n, by_rows, by_columns, true, l->left.covariance);
    }
    if (l->right.size) {
        l->kernels->blend(n * n, 0, l->right.covariance, keep, l->right.covariance);
        l->kernels->product(n, n, m, by_columns, by_rows, true, l->right.covariance);
    }
}

/* One step of orthogonal iteration, strongest vector first. Returns in `order` where each new
 * vector came from. */
static void refresh_basis(const gs_kernels *kernels, side s, gs_int *order, float *scratch)
{
    const gs_int n = s.size;
    float *image = scratch, *strength = scratch + n * n;
    kernels->product(n, n, n, gs_rows(s.basis, n), gs_rows(s.covariance, n), false, image);
    for (gs_int i = 0; i < n; i++) {
        strength[i] = 0;
        for (gs_int j = 0; j < n; j++)
            strength[i] += image[i * n + j] * s.basis[i * n + j];
        gs_int place = i;
        for (; place > 0 && strength[order[place - 1]] < strength[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (gs_int i = 0; i < n; i++)
        memcpy(s.basis + i * n, image + order[i] * n, (size_t)n * sizeof *image);
    gs_orthonormalise(n, s.basis, scratch);
    for (gs_int i = 0; i < n; i++)
        for (gs_int j = 0; j < n; j++)
            s.basis_by_columns[j * n + i] = s.basis[i * n + j];
}

static void refresh_bases(const layer *l, float *scratch)
{
    const gs_int m = l->rows, n = l->columns;
    float *mean = scratch, *spare = scratch + m * n;
    gs_int row_from[LONGEST_ROTATED], column_from[LONGEST_ROTATED];
    rotate(l, true, l->mean, mean, spare);
    if (l->left.size)
        refresh_basis(l->kernels, l->left, row_from, spare);
    if (l->right.size)
        refresh_basis(l->kernels, l->right, column_from, spare);
    rotate(l, false, mean, l->mean, spare);
    memcpy(spare, l->square, (size_t)(m * n) * sizeof *spare);
    for (gs_int i = 0; i < m; i++)
        for (gs_int j = 0; j < n; j++)
            l->square[i * n + j] =
                spare[(l->left.size ? row_from[i] : i) * n + (l->right.size ? column_from[j] : j)];
}

static void start_at_identity(side s)
{
    for (gs_int i = 0; i < s.size; i++)
        s.basis[i * s.size + i] = s.basis_by_columns[i * s.size + i] = 1;
}

/* Early on the gradients change fast, so steps 1, 2, 4, 8 ... count as due too. */
static bool due(gs_int step, gs_int interval)
{
    return step % interval == 0 || (step < interval && (step & (step - 1)) == 0);
}

void gs_update_layer(const gs_kernels *kernels, const gs_optimiser *optimiser, gs_update update,
                     const gs_op *op, gs_span rows, const float *gradient, float *weights,
                     float *memory, float *scratch)
{
    const gs_int m = op->fan_in + 1, n = op->fan_out, count = m * n;
    const gs_int right = rotated(optimiser, n);
    const layer l = {kernels,
                     m,
                     n,
                     memory,
                     memory + count,
                     .left = side_at(memory + 2 * count + 3 * right * right, rotated(optimiser, m)),
                     .right = side_at(memory + 2 * count, right)};

    /* The moments start at zero; the rate and epsilon undo that bias. */
    const double spread = sqrt(1 - pow(optimiser->beta2, (double)update.step));
    const double rate = update.rate * spread / (1 - pow(optimiser->beta1, (double)update.step));
    gs_adam adam = {(float)update.gradient_scale, (float)optimiser->beta1,
                    (float)optimiser->beta2,      (float)rate,
                    (float)(1e-8 * spread),       (float)(1 - update.rate * optimiser->decay)};
    if (!l.left.size && !l.right.size) {
        const gs_int at = rows.first * n;
        kernels->adam(&adam, rows.count * n, gradient + at, l.mean + at, l.square + at,
                      weights + at);
        return;
    }

    if (update.step == 1) {
        start_at_identity(l.left);
        start_at_identity(l.right);
    }
    if (due(update.step, optimiser->covariance_interval))
        track_covariances(&l, gradient, adam.gradient_scale, 0.95F, scratch);
    if (due(update.step, optimiser->refresh_interval))
        refresh_bases(&l, scratch);

    float *turned = scratch, *change = scratch + count, *between = scratch + 2 * count;
    const float decay = adam.decay;
    adam.decay = 0;
    rotate(&l, false, gradient, turned, between);
    kernels->adam(&adam, count, turned, l.mean, l.square, change);
    rotate(&l, true, change, turned, between);
    kernels->blend(count, 1, turned, decay, weights);
}
