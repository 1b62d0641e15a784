/* Cuts text into rows of cells, a block at a time. What the rows mean is the host's to say. */
#ifndef GS_TEXT_TABLE_H
#define GS_TEXT_TABLE_H

#include "io/number.h"

typedef struct {
    char separator;       /* a space stands for any run of blanks */
    const char *comments; /* the characters that begin a comment line */
    char trailing;        /* one that begins a comment anywhere; or 0 */
} gs_dialect;

/* A growing list of numbers, or of texts that each end in a newline. */
typedef struct {
    double *values;
    gs_int count;
} gs_list;

typedef struct {
    char *bytes;
    gs_int length, count;
} gs_texts;

typedef struct {
    /* A row is a line with a number in it. */
    gs_list real, imaginary; /* every cell, with NaN for a word; the second may be empty */
    gs_list rows;            /* for each: its cells, line and first byte */
    gs_list word_places;     /* for each word: its cell, and its number among the words, from 1 */
    gs_texts words;          /* one that repeats the word above it is kept once */

    /* Any other line that is not blank is a note. */
    gs_list note_places; /* for each: the rows before it, and its line */
    gs_texts notes;

    gs_marks marks;
    gs_int lines;
} gs_text_table;

bool gs_scan_text(gs_context *ctx, const char *text, gs_int length, gs_dialect dialect,
                  gs_text_table *table);

/* Whole lines from that byte on: about `wanted` bytes, or one line if it is longer. */
const char *gs_read_lines(gs_context *ctx, const char *file, gs_int offset, gs_int wanted,
                          gs_int *length);

#endif
