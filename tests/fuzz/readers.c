/* A libFuzzer target for the file readers; `run` builds it once for each, with READER naming it. */
#include "io/foreign_hdf5.h"
#include "io/rehearsal.h"
#include "io/text_table.h"
#include "io/yaml_data.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void read_text(gs_context *ctx, const char *file)
{
    const gs_dialect dialects[] = {{',', "#%!"}, {'\t', "#%!"}, {' ', "!#[", '!'}};
    for (size_t k = 0; k < GS_COUNT(dialects); k++)
        for (gs_int offset = 0, length = 1; length > 0 && gs_ok(ctx); offset += length) {
            const char *text = gs_read_lines(ctx, file, offset, 64, &length);
            if (text)
                gs_scan_text(ctx, text, length, dialects[k], &(gs_text_table){0});
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    const char *reader = getenv("READER");
    char file[] = "/tmp/glsat-fuzz-XXXXXX";
    const int descriptor = mkstemp(file);
    if (!reader || write(descriptor, bytes, count) != (ssize_t)count)
        abort();
    gs_context ctx;
    gs_context_open(&ctx, 1);
    if (strcmp(reader, "text") == 0)
        read_text(&ctx, file);
    else if (strcmp(reader, "yaml") == 0)
        gs_read_yaml_data(&ctx, file, (gs_yaml_pair[GS_MOST_YAML_PAIRS]){0});
    else
        (strcmp(reader, "store") == 0 ? gs_read_store
                                      : gs_read_foreign_hdf5)(&ctx, file, gs_discard_entry, NULL);
    gs_context_close(&ctx);
    close(descriptor);
    remove(file);
    return 0;
}
