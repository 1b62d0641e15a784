/* Reads the DATA list of a refractiveindex.info file. */
#ifndef GS_YAML_DATA_H
#define GS_YAML_DATA_H

#include "base/context.h"

/* One key and its text, in entry `number` of the list, counted from 1. */
typedef struct {
    gs_int number;
    const char *key, *text;
} gs_yaml_pair;

enum { GS_MOST_YAML_PAIRS = 64 };

/* Returns how many pairs it wrote. Their texts belong to the context. */
gs_int gs_read_yaml_data(gs_context *ctx, const char *file, gs_yaml_pair pairs[GS_MOST_YAML_PAIRS]);

#endif
