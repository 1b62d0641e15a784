/* A large file, written piece by piece through a buffer, that replaces the old one at the end. */
#ifndef GS_SINK_H
#define GS_SINK_H

#include "io/replace.h"

#include <string.h>

enum { GS_SINK_BYTES = 1 << 20 };

typedef struct {
    gs_context *ctx;
    gs_replacement replacement;
    char *buffer;
    gs_int used;
} gs_sink;

bool gs_open_sink(gs_context *ctx, const char *file, gs_sink *sink);

/* Writes out the buffer and then these bytes. After a failure, writing does nothing. */
void gs_spill(gs_sink *sink, const void *bytes, gs_int count);

static inline void gs_put(gs_sink *sink, const void *bytes, gs_int count)
{
    if (sink->used + count > GS_SINK_BYTES) {
        gs_spill(sink, bytes, count);
        return;
    }
    memcpy(sink->buffer + sink->used, bytes, (size_t)count);
    sink->used += count;
}

static inline void gs_put_text(gs_sink *sink, const char *text)
{
    gs_put(sink, text, (gs_int)strlen(text));
}

bool gs_close_sink(gs_sink *sink);

#endif
