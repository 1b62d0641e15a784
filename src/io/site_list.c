#include "io/layout_files.h"

#include "io/sink.h"

#include <stdio.h>

typedef char number[32];

bool gs_write_site_list(gs_context *ctx, const char *file, const gs_sites *sites,
                        const char *header, const char *const *cell_texts)
{
    number *y = GS_NEW(ctx, number, sites->rows), x;
    gs_sink sink;
    if (!y || !gs_open_sink(ctx, file, &sink))
        return false;
    for (gs_int i = 0; i < sites->rows; i++)
        snprintf(y[i], sizeof(number), "%.12g", gs_site_position(sites, i, 0).y);
    gs_put_text(&sink, header);
    for (gs_int j = 0; j < sites->columns && gs_ok(ctx); j++) {
        snprintf(x, sizeof x, "%.12g,", gs_site_position(sites, 0, j).x);
        for (gs_int i = 0; i < sites->rows; i++)
            if (gs_cell_at(sites, i, j) >= 0) {
                gs_put_text(&sink, x);
                gs_put_text(&sink, y[i]);
                gs_put_text(&sink, cell_texts[gs_cell_at(sites, i, j)]);
            }
    }
    return gs_close_sink(&sink);
}
