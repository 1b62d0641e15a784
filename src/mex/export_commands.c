#include "mex/commands.h"

#include "io/layout_files.h"
#include "io/number.h"
#include "io/sink.h"

static const mxArray *cell_of(gs_context *ctx, const mxArray *list, gs_int k)
{
    if (!mxIsCell(list))
        gs_fail(ctx, "input:class", "Expected a cell array.");
    return gs_ok(ctx) ? mxGetCell(list, (mwIndex)k) : NULL;
}

/* (file, surface, polygons, layer): a polygon has a column per point */
static void write_gds_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int count = gs_length(call->in[2]);
    const char *file = gs_text(ctx, call->in[0], "file");
    const gs_sites sites = gs_read_sites(ctx, call->in[1], count);
    const int layer = (int)gs_whole(ctx, call->in[3], "Layer", 0, 32767);
    gs_polygon *cells = GS_NEW(ctx, gs_polygon, count);
    for (gs_int c = 0; c < count && gs_ok(ctx); c++) {
        const mxArray *points = cell_of(ctx, call->in[2], c);
        cells[c] = (gs_polygon){(const gs_xy *)gs_finite(ctx, points, "polygon", GS_ANY),
                                gs_length(points) / 2};
        if (cells[c].count < 3 || cells[c].count > GS_MOST_GDS_POINTS)
            gs_fail(ctx, "input:size", "A polygon must have 3 to %d points.", GS_MOST_GDS_POINTS);
    }
    if (gs_ok(ctx))
        gs_write_gds(ctx, file, &sites, cells, count, layer);
}

/* (file, surface, header, cell_texts) */
static void write_sites_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int count = gs_length(call->in[3]);
    const char *file = gs_text(ctx, call->in[0], "file"),
               *header = gs_text(ctx, call->in[2], "header");
    const gs_sites sites = gs_read_sites(ctx, call->in[1], count);
    const char **texts = GS_NEW(ctx, const char *, count);
    for (gs_int c = 0; c < count && gs_ok(ctx); c++)
        texts[c] = gs_text(ctx, cell_of(ctx, call->in[3], c), "text");
    if (gs_ok(ctx))
        gs_write_site_list(ctx, file, &sites, header, texts);
}

static void put_numbers(gs_sink *sink, const double *row, gs_int stride, gs_int count)
{
    char text[1 + GS_NUMBER_ROOM] = ",";
    for (gs_int j = 0; j < count; j++)
        gs_put(sink, text, 1 + gs_write_number(row ? row[j * stride] : 0, text + 1));
}

/* (file, head, labels, X, Y, is_complex): a line per row, with Y's imaginary parts last */
static void write_table_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const char *file = gs_text(ctx, call->in[0], "file"), *head = gs_text(ctx, call->in[1], "head");
    const gs_int rows = gs_length(call->in[2]), parameters = gs_width(call->in[3]),
                 points = gs_width(call->in[4]);
    const double *x = gs_doubles(ctx, call->in[3], "X", rows * parameters);
    const gs_table y = gs_read_table(ctx, call->in[4], "Y", rows * points);
    const gs_int is_complex = gs_whole(ctx, call->in[5], "is_complex", 0, 1);
    gs_sink sink;
    if (!gs_ok(ctx) || !gs_open_sink(ctx, file, &sink))
        return;
    gs_put_text(&sink, head);
    for (gs_int i = 0; i < rows && gs_ok(ctx); i++) {
        const gs_block *mark = ctx->blocks;
        gs_put_text(&sink, gs_text(ctx, cell_of(ctx, call->in[2], i), "label"));
        gs_release(ctx, mark);
        put_numbers(&sink, x + i, rows, parameters);
        put_numbers(&sink, y.real + i, rows, points);
        put_numbers(&sink, y.imaginary ? y.imaginary + i : NULL, rows, points * is_complex);
        gs_put_text(&sink, "\n");
    }
    gs_close_sink(&sink);
}

const gs_command gs_export_commands[] = {
    {"write_table", write_table_command, 6},
    {"write_gds", write_gds_command, 4},
    {"write_sites", write_sites_command, 4},
    {NULL},
};
