/* What a design is asked for, and the cost of a spectrum against it. A cost of about 1 is a miss
 * that a user would begin to mind. */
#ifndef GS_GOAL_H
#define GS_GOAL_H

#include "filter/reading.h"
#include "model/probe.h"

/* One band. The three errors are the model's, as simulation found them; they start at 0. */
typedef struct {
    double centre, width; /* the width is NaN if it is free */
    double centre_error, width_error, height_error;
} gs_line;

typedef struct {
    const double *axis; /* rising */
    gs_int points;
    gs_reading reading;

    /* Either a target with its weights, each points x channels, ... */
    gs_table target;
    const double *weights;
    gs_int channels;

    /* ... or bands in one channel. */
    const gs_line *lines;
    gs_int line_count, channel;
    bool is_notch;
    double level;          /* that a line must reach */
    const double *ceiling; /* per point; Inf for none, and NaN beside a band */
} gs_goal;

/* One sample of a batch: its points are `pitch` apart, in the spectra and in their adjoints. */
typedef struct {
    gs_spectra y, dy;
    gs_int pitch;
} gs_spectrum;

static inline gs_spectrum gs_probed_spectrum(const gs_probe *probe, gs_int i)
{
    return (gs_spectrum){gs_spectra_at(probe->y, i), gs_spectra_at(probe->dy, i), probe->count};
}

/* The weighted mismatch with `count` entries of a table of targets. Writes the adjoint. */
double gs_target_cost(gs_reading reading, gs_table target, const double *weights, gs_int first,
                      gs_int count, gs_spectrum spectrum);

/* Writes the adjoint. A `lenient` cost ranks starts, whose bands need only be near. `work` has
 * room for twice the points. */
double gs_goal_cost(const gs_goal *goal, gs_spectrum spectrum, bool lenient, double *work);

/* What a band costs for resting on a shoulder, or beside another peak, where a small error in the
 * level moves its edge far. `levels` is the `work` that gs_goal_cost left. */
double gs_goal_doubt(const gs_goal *goal, const double *levels);

/* A smooth form of "reaches the level at every line", for a spectrum sampled at the lines alone.
 * Writes its adjoint times the factor. */
double gs_goal_pass(const gs_goal *goal, gs_spectrum spectrum, double factor);

#endif
