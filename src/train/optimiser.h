/* AdamW and SOAP. Each updates one layer, whose weights and bias form one matrix. */
#ifndef GS_OPTIMISER_H
#define GS_OPTIMISER_H

#include "net/net.h"

typedef struct {
    bool soap;
    double beta1, beta2, decay;
    gs_int covariance_interval, refresh_interval; /* in steps, for SOAP */
} gs_optimiser;

typedef struct {
    gs_int step; /* from 1 */
    double rate, gradient_scale;
} gs_update;

/* The floats that a layer carries from step to step, zero at the start, and those it works in. */
gs_int gs_optimiser_memory(const gs_optimiser *optimiser, const gs_op *op);
gs_int gs_optimiser_scratch(const gs_optimiser *optimiser, const gs_op *op);

/* AdamW can take any run of a layer's rows; SOAP needs them all. The three arrays are the layer's.
 */
void gs_update_layer(const gs_kernels *kernels, const gs_optimiser *optimiser, gs_update update,
                     const gs_op *op, gs_span rows, const float *gradient, float *weights,
                     float *memory, float *scratch);

#endif
