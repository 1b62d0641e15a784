#include "io/text_table.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 1 << 26, REMEMBERED_COLUMNS = 64 };

typedef struct {
    const char *at, *end;
} span;

typedef struct {
    gs_context *ctx;
    gs_int most_cells, most_bytes;
    gs_dialect dialect;
    gs_text_table *table;
    span word_above[REMEMBERED_COLUMNS];
    gs_int number_above[REMEMBERED_COLUMNS];
} scanner;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Of blanks and no-break spaces. */
static span trimmed(span s)
{
    while (s.at < s.end &&
           (is_blank(*s.at) || (s.end - s.at > 1 && memcmp(s.at, "\xC2\xA0", 2) == 0)))
        s.at += is_blank(*s.at) ? 1 : 2;
    while (s.at < s.end &&
           (is_blank(s.end[-1]) || (s.end - s.at > 1 && memcmp(s.end - 2, "\xC2\xA0", 2) == 0)))
        s.end -= is_blank(s.end[-1]) ? 1 : 2;
    return s;
}

/* Takes a cell off the front of the line, with its quotes. */
static span next_cell(span *line, char separator)
{
    span cell = {line->at, line->at};
    for (bool quoted = false; cell.end < line->end; cell.end++) {
        const char c = *cell.end;
        if (!quoted && (separator == ' ' ? is_blank(c) : c == separator))
            break;
        quoted ^= c == '"';
    }
    line->at = cell.end;
    return trimmed(cell);
}

static void add(gs_list *list, double value)
{
    list->values[list->count++] = value;
}

static void add_text(gs_texts *texts, span s)
{
    memcpy(texts->bytes + texts->length, s.at, (size_t)(s.end - s.at));
    texts->length += s.end - s.at;
    texts->bytes[texts->length++] = '\n';
    texts->count++;
}

static gs_list new_list(gs_context *ctx, gs_int most)
{
    return (gs_list){GS_NEW(ctx, double, most)};
}

/* Most blocks hold real numbers alone, so the room for anything else is made on first need. */
static bool has_room_for_text(scanner *s)
{
    gs_text_table *t = s->table;
    if (!t->notes.bytes) {
        t->word_places = new_list(s->ctx, 2 * s->most_cells);
        t->note_places = new_list(s->ctx, 2 * s->most_cells);
        t->words.bytes = GS_NEW(s->ctx, char, s->most_bytes);
        t->notes.bytes = GS_NEW(s->ctx, char, s->most_bytes);
    }
    return t->notes.bytes != NULL;
}

static void add_imaginary(scanner *s, double value)
{
    gs_list *list = &s->table->imaginary;
    if (!list->values)
        *list = new_list(s->ctx, s->most_cells);
    if (list->values)
        list->values[s->table->real.count] = value;
}

static void add_word(scanner *s, span word, gs_int column)
{
    gs_text_table *t = s->table;
    const gs_int slot = column % REMEMBERED_COLUMNS;
    const span above = s->word_above[slot];
    if (!above.at || above.end - above.at != word.end - word.at ||
        memcmp(above.at, word.at, (size_t)(word.end - word.at)) != 0) {
        add_text(&t->words, word);
        s->word_above[slot] = word;
        s->number_above[slot] = t->words.count;
    }
    add(&t->word_places, (double)t->real.count + 1);
    add(&t->word_places, (double)s->number_above[slot]);
}

/* Returns whether any cell was a number, and says whether any was a word. */
static bool scan_cells(scanner *s, span line, bool *has_word)
{
    gs_text_table *t = s->table;
    bool has_number = false;
    for (gs_int column = 0;; column++, line.at++) {
        while (s->dialect.separator == ' ' && line.at < line.end && is_blank(*line.at))
            line.at++;
        double plain;
        bool has_point;
        const char *after = gs_read_decimal(line.at, line.end, &plain, &has_point);
        if (after && (after == line.end || *after == s->dialect.separator) &&
            !t->imaginary.values) {
            add(&t->real, plain);
            t->marks.point |= has_point;
            has_number = true;
            if ((line.at = after) == line.end)
                return true;
            continue;
        }
        const span cell = next_cell(&line, s->dialect.separator);
        const bool is_quoted = cell.end - cell.at > 1 && *cell.at == '"' && cell.end[-1] == '"';
        const span bare = is_quoted ? trimmed((span){cell.at + 1, cell.end - 1}) : cell;
        gs_complex value;
        if (gs_read_number(bare.at, bare.end - bare.at, &value, &t->marks)) {
            has_number |= !isnan(creal(value)) || bare.end - bare.at == 3;
        } else {
            if (has_room_for_text(s))
                add_word(s, cell, column);
            *has_word = true;
            value = NAN;
        }
        if (cimag(value) != 0 || t->imaginary.values)
            add_imaginary(s, cimag(value));
        add(&t->real, creal(value));
        if (line.at == line.end)
            return has_number;
    }
}

static void scan_line(scanner *s, span line, gs_int first_byte)
{
    gs_text_table *t = s->table;
    const span bare = trimmed(line);
    if (bare.at == bare.end)
        return;
    const char *first =
        bare.at + (*bare.at == '"' && bare.end - bare.at > 2 && is_blank(bare.at[2]));
    bool is_note = *first && strchr(s->dialect.comments, *first);
    if (!is_note) {
        const char *cut = s->dialect.trailing
                              ? memchr(line.at, s->dialect.trailing, (size_t)(line.end - line.at))
                              : NULL;
        const span kept = {line.at, cut ? cut : line.end};
        const gs_int cells = t->real.count, words = t->word_places.count;
        if (scan_cells(s, s->dialect.separator == ' ' ? trimmed(kept) : kept, &is_note)) {
            add(&t->rows, (double)(t->real.count - cells));
            add(&t->rows, (double)t->lines);
            add(&t->rows, (double)first_byte);
            return;
        }
        t->real.count = cells;
        t->word_places.count = words;
    }
    if (is_note && has_room_for_text(s)) {
        add(&t->note_places, (double)t->rows.count / 3);
        add(&t->note_places, (double)t->lines);
        add_text(&t->notes, bare);
    }
}

static const char *line_end(const char *at, const char *end, bool has_returns)
{
    if (!has_returns) {
        const char *feed = memchr(at, '\n', (size_t)(end - at));
        return feed ? feed : end;
    }
    while (at < end && !is_line_end(*at))
        at++;
    return at;
}

bool gs_scan_text(gs_context *ctx, const char *text, gs_int length, gs_dialect dialect,
                  gs_text_table *table)
{
    int lines = 1, cells = 1; /* narrow, so that the loop is a few vector operations */
    for (gs_int k = 0; k < length; k++) {
        lines += (text[k] == '\n') | (text[k] == '\r');
        cells += (text[k] == dialect.separator) | (text[k] == '\t');
    }
    cells += lines;
    *table = (gs_text_table){new_list(ctx, cells), .rows = new_list(ctx, 3 * (gs_int)lines)};
    scanner s = {ctx, cells, length + 1, dialect, table};
    const char *end = text + length, *at = text;
    const bool has_returns = memchr(text, '\r', (size_t)length);
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        at += 3;
    while (at < end && gs_carry_on(ctx)) {
        const span line = {at, line_end(at, end, has_returns)};
        table->lines++;
        scan_line(&s, line, at - text);
        at = line.end + (line.end < end);
        at += at < end && at[-1] == '\r' && *at == '\n';
    }
    table->imaginary.count = table->imaginary.values ? table->real.count : 0;
    return gs_ok(ctx);
}

/* A return at the very end may yet be followed by a line feed. */
static gs_int whole_lines(const char *text, gs_int length)
{
    length -= text[length - 1] == '\r';
    while (length > 0 && !is_line_end(text[length - 1]))
        length--;
    return length;
}

const char *gs_read_lines(gs_context *ctx, const char *file, gs_int offset, gs_int wanted,
                          gs_int *length)
{
    const int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    char *text = NULL;
    for (*length = 0; *length == 0 && (text = GS_NEW(ctx, char, wanted)); wanted *= 4) {
        const gs_int got = descriptor < 0 ? -1 : pread(descriptor, text, (size_t)wanted, offset);
        if (got < 0)
            gs_fail(ctx, "file:missing", "Cannot read '%s': %s.", file, strerror(errno));
        *length = got == wanted ? whole_lines(text, got) : GS_MAX(got, 0);
        if (got < wanted)
            break;
        if (*length == 0 && wanted >= LONGEST_LINE)
            gs_fail(ctx, "import:tooLarge", "'%s' has a line of over 64 MB, which is the limit.",
                    file);
    }
    if (descriptor >= 0)
        close(descriptor);
    return text;
}
