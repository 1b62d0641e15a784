#include "mex/commands.h"

#include "data/levels.h"
#include "io/text_table.h"

#include <string.h>

static mxArray *columns_of(gs_list list, gs_int height)
{
    mxArray *array = GS_NEW_ARRAY(mxDOUBLE_CLASS, false, height, list.count / height);
    if (list.count)
        memcpy(mxGetPr(array), list.values, (size_t)list.count * sizeof(double));
    return array;
}

static mxArray *bytes_of(gs_texts texts)
{
    mxArray *array = GS_NEW_ARRAY(mxUINT8_CLASS, false, 1, texts.length);
    if (texts.length)
        memcpy(mxGetData(array), texts.bytes, (size_t)texts.length);
    return array;
}

/* block = (file, offset, bytes, [separator, trailing], comments), with the fields of gs_text_table
 */
static void scan_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const char *file = gs_text(ctx, call->in[0], "file"),
               *characters = gs_text(ctx, call->in[3], "separator");
    const gs_int offset = gs_whole(ctx, call->in[1], "offset", 0, GS_LARGEST_WHOLE);
    const gs_int wanted = gs_whole(ctx, call->in[2], "bytes", 1, 1 << 30);
    const gs_dialect dialect = {characters[0], gs_text(ctx, call->in[4], "comments"),
                                characters[characters[0] != 0]};
    gs_int length;
    const char *text = gs_read_lines(ctx, file, offset, wanted, &length);
    gs_text_table t;
    if (!gs_ok(ctx) || !gs_scan_text(ctx, text, length, dialect, &t))
        return;
    const char *names[] = {"real",        "imaginary", "rows",  "word_places", "words",
                           "note_places", "notes",     "marks", "read"};
    mxArray *fields[] = {
        columns_of(t.real, 1),
        columns_of(t.imaginary, 1),
        columns_of(t.rows, 3),
        columns_of(t.word_places, 2),
        bytes_of(t.words),
        columns_of(t.note_places, 2),
        bytes_of(t.notes),
        columns_of((gs_list){(double[]){t.marks.point, t.marks.comma, t.marks.sure_comma}, 3}, 1),
        columns_of((gs_list){(double[]){(double)length, (double)t.lines}, 2}, 1)};
    call->out[0] = mxCreateStructMatrix(1, 1, GS_COUNT(names), names);
    for (size_t k = 0; k < GS_COUNT(names); k++)
        mxSetFieldByNumber(call->out[0], 0, (int)k, fields[k]);
}

/* [numbers, levels] = (values, levels) */
static void levels_command(gs_call *call)
{
    gs_context *ctx = call->ctx;
    const gs_int count = gs_length(call->in[0]);
    gs_int known = gs_length(call->in[1]);
    const double *values = gs_doubles(ctx, call->in[0], "values", count),
                 *given = gs_doubles(ctx, call->in[1], "levels", known);
    double *levels = GS_NEW(ctx, double, known + count);
    for (gs_int k = 0; levels && k < known; k++)
        levels[k] = given[k];
    if (levels &&
        gs_number_levels(ctx, values, count, levels, &known, gs_new_result(call, 0, count, 1)))
        gs_copy_result(call, 1, levels, known, 1);
}

const gs_command gs_import_commands[] = {
    {"scan", scan_command, 5},
    {"levels", levels_command, 2},
    {NULL},
};
