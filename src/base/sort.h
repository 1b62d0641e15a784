#ifndef GS_SORT_H
#define GS_SORT_H

#include "base/context.h"

#include <stdlib.h>

static inline int gs_by_value(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static inline void gs_sort(double *values, gs_int count)
{
    qsort(values, (size_t)count, sizeof *values, gs_by_value);
}

#endif
