/* The numerical commands. Each comment gives the call after the command's name. */
#ifndef GS_COMMANDS_H
#define GS_COMMANDS_H

#include "mex/gateway.h"
#include "model/model.h"

/* names = () */
void gs_size_names_command(gs_call *call);
/* sizes = (network), as a struct */
void gs_sizes_command(gs_call *call);
/* [weights, layer_names, layer_table, kernels] = (network, seed) */
void gs_initialise_command(gs_call *call);
/* [Y, outside] = (network, X, [shape], [positions], [threads]) */
void gs_predict_command(gs_call *call);
void gs_jacobian_command(gs_call *call);
/* targets = (network, Y) */
void gs_encode_command(gs_call *call);
/* Y = (network, outputs) */
void gs_decode_command(gs_call *call);

/* [weights, memory, losses, gradient] = (network, X, shape, targets, rows, recipe, memory, step,
 *                                      progress, [threads]) */
void gs_train_command(gs_call *call);

/* fold = (points, folds, seed) */
void gs_stratify_command(gs_call *call);
/* outputs = (points, targets, rows, planes, queries, [threads]) */
void gs_interpolate_command(gs_call *call);
/* errors = (A, B, phases) */
void gs_errors_command(gs_call *call);
/* turning = (curves) */
void gs_turning_command(gs_call *call);
/* [powers, jones, sizes, orders, efficiencies] = (setting, cells, [threads]) */
void gs_simulate_command(gs_call *call);
/* loops = (cell): each slice's outer and inner outline. Fails if the cell is impossible. */
void gs_check_cell_command(gs_call *call);
/* points = (is_sobol, count, dimensions, seed) */
void gs_sample_command(gs_call *call);

/* digest = (array, ...), of real singles or doubles */
void gs_digest_command(gs_call *call);

bool gs_read_model(gs_context *ctx, const mxArray *network, gs_model *model);

/* `shape` is one index for all, one per sample, or NULL for a model of one shape. */
bool gs_read_samples(gs_context *ctx, const gs_model *model, const mxArray *x, const mxArray *shape,
                     gs_samples *samples, gs_outside *outside);

#endif
