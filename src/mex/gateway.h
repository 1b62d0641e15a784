/* What the gateways share. A reader that meets a wrong argument records the failure and returns an
 * empty value, so a gateway reads everything and then checks gs_ok once. Arguments are borrowed. */
#ifndef GS_GATEWAY_H
#define GS_GATEWAY_H

#include "base/context.h"

#include <mex.h>

enum { GS_MOST_RESULTS = 8 };

typedef struct {
    gs_context *ctx;
    const mxArray *const *in; /* after the command's name */
    int in_count, out_count;
    mxArray *out[GS_MOST_RESULTS];
} gs_call;

typedef struct {
    const char *name;
    void (*run)(gs_call *call);
    int least_arguments;
} gs_command;

/* Runs the command that the first argument names, frees and restores everything, then raises.
 * NULL ends each table, and the list of them. Tests put a uint32 before the name, and the
 * allocation after that many fails. */
void gs_dispatch(const gs_command *const *tables, int nlhs, mxArray *plhs[], int nrhs,
                 const mxArray *prhs[]);

/* An optional argument: NULL if it is absent or empty. */
const mxArray *gs_optional(const gs_call *call, int index);

const mxArray *gs_field(gs_context *ctx, const mxArray *structure, const char *name);

enum { GS_ANY = -1 };

/* A full, real array of that class with `count` elements, or any number for GS_ANY. */
const void *gs_array(gs_context *ctx, const mxArray *array, const char *name, mxClassID type,
                     gs_int count);

static inline const double *gs_doubles(gs_context *ctx, const mxArray *array, const char *name,
                                       gs_int count)
{
    return gs_array(ctx, array, name, mxDOUBLE_CLASS, count);
}

/* As gs_doubles, and all finite. */
const double *gs_finite(gs_context *ctx, const mxArray *array, const char *name, gs_int count);

static inline const double *gs_finite_field(gs_context *ctx, const mxArray *structure,
                                            const char *name, gs_int count)
{
    return gs_finite(ctx, gs_field(ctx, structure, name), name, count);
}

/* A double array that may be complex; *imaginary is NULL if it is not. */
const double *gs_complex_array(gs_context *ctx, const mxArray *array, const char *name,
                               gs_int count, const double **imaginary);

double gs_number(gs_context *ctx, const mxArray *array, const char *name, double least,
                 double most);
gs_int gs_whole(gs_context *ctx, const mxArray *array, const char *name, gs_int least, gs_int most);
double gs_number_field(gs_context *ctx, const mxArray *structure, const char *name, double least,
                       double most);
gs_int gs_whole_field(gs_context *ctx, const mxArray *structure, const char *name, gs_int least,
                      gs_int most);

/* Indices from 1 to `most`, returned from 0. */
gs_int *gs_indices(gs_context *ctx, const mxArray *array, const char *name, gs_int most);

const char *gs_text(gs_context *ctx, const mxArray *array, const char *name);

/* Takes the number of threads from an optional argument; 0 keeps every core. */
void gs_read_threads(const gs_call *call, int index);

/* These three are 0 for NULL. */
gs_int gs_length(const mxArray *array);
gs_int gs_height(const mxArray *array);
gs_int gs_width(const mxArray *array);

mxArray *gs_new_array(mxClassID type, bool is_complex, gs_int rank, const gs_int *sizes);
#define GS_NEW_ARRAY(type, is_complex, ...)                                                        \
    gs_new_array(type, is_complex, GS_COUNT(((gs_int[]){__VA_ARGS__})), (gs_int[]){__VA_ARGS__})

/* Makes that result a real matrix of zeros, and returns its numbers. */
double *gs_new_result(gs_call *call, int index, gs_int rows, gs_int columns);
void gs_copy_result(gs_call *call, int index, const double *numbers, gs_int rows, gs_int columns);

/* A column of indices, from 1. */
void gs_index_result(gs_call *call, int index, const gs_int *indices, gs_int count);

#define GS_EXPORTED __attribute__((visibility("default")))
#define GS_LARGEST_WHOLE ((gs_int)1 << 53)

#endif
