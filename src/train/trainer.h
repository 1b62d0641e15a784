/* The training loop. A call takes a run some steps further; the host keeps the state in between. */
#ifndef GS_TRAINER_H
#define GS_TRAINER_H

#include "model/model.h"
#include "train/optimiser.h"

typedef struct {
    gs_optimiser optimiser;
    gs_int batch;
    double rate;      /* at the peak of the cycle */
    double warmup;    /* the share of the run that leads up to the peak */
    double clip;      /* the gradient's greatest length */
    double smoothing; /* of the absolute error; 0 for the squared error */
    double anchor;    /* the first weight of the loss that holds a phase's amplitude near 1 */
    double dropout;
    uint64_t seed;
} gs_recipe;

typedef struct {
    gs_samples samples;
    const float *targets; /* from gs_encode_targets */
    const gs_int *rows;   /* the samples to learn from */
    gs_int row_count;
} gs_lessons;

typedef struct {
    float *weights;
    float *memory;   /* gs_training_memory floats */
    float *gradient; /* of the last step, before clipping */
    gs_int step;     /* steps taken */
    double *losses;  /* receives one per step of a call */
} gs_state;

gs_int gs_training_memory(const gs_net *net, const gs_optimiser *optimiser);

/* One cycle: up from a 25th of the peak, then down to nothing, each half a cosine. */
double gs_rate_at(const gs_recipe *recipe, double progress);

/* Takes a step for each entry of `progress`, which says in [0, 1] how far the run has come. */
bool gs_train(gs_context *ctx, const gs_model *model, const gs_net *net, const gs_recipe *recipe,
              gs_lessons lessons, const double *progress, gs_int steps, gs_state *state);

#endif
