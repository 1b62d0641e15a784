#include "io/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 127 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool could_part_thousands(const char *text, gs_int comma, gs_int length)
{
    const gs_int first = text[0] == '-' || text[0] == '+';
    return length == comma + 4 && comma - first <= 3 && text[first] != '0';
}

/* Into the form that strtod takes. False if it holds what no number does. */
static bool normalise(const char *text, gs_int length, char *plain, gs_marks *marks)
{
    for (gs_int k = 0; k < length; k++) {
        char c = text[k];
        if (c == '.') {
            marks->point = true;
        } else if (c == ',') {
            if (k == 0 || k + 1 == length || !is_digit(text[k - 1]) || !is_digit(text[k + 1]))
                return false;
            marks->comma = true;
            marks->sure_comma |= !could_part_thousands(text, k, length);
            c = '.';
        } else if (c == '\xE2' && k + 2 < length && text[k + 1] == '\x88' &&
                   text[k + 2] == '\x92') {
            c = '-'; /* the typographer's */
            k += 2;
        } else if (c == 'x' || c == 'X' || c == '\0') {
            return false;
        }
        *plain++ = c;
    }
    *plain = '\0';
    return true;
}

static bool is_unit_i(const char *rest)
{
    rest += *rest == '*';
    return *rest && strchr("ijIJ", *rest) && !rest[1];
}

static bool read_plain(const char *plain, gs_complex *value)
{
    char *rest, *end;
    const double first = strtod(plain, &rest);
    *value = first;
    if (rest == plain || !*rest)
        return rest != plain;
    if (is_unit_i(rest)) {
        *value = gs_complex_of(0, first);
        return true;
    }
    rest += strspn(rest, " ");
    const double sign = *rest == '+' ? 1 : *rest == '-' ? -1 : 0;
    *value = gs_complex_of(first, sign * strtod(rest + (sign != 0), &end));
    return sign != 0 && end != rest + 1 && is_unit_i(end);
}

bool gs_read_number(const char *text, gs_int length, gs_complex *value, gs_marks *marks)
{
    static const char *const missing[] = {"", "-", "--", "na", "n/a", "#n/a", "null", "none"};
    if (length > 2 && text[0] == '(' && text[length - 1] == ')' &&
        strchr("ijIJ", text[length - 2])) {
        text++;
        length -= 2;
    }
    char plain[LONGEST + 1];
    gs_marks seen = *marks;
    if (length > LONGEST || !normalise(text, length, plain, &seen))
        return false;
    if (read_plain(plain, value)) {
        *marks = seen;
        return true;
    }
    *value = NAN;
    for (size_t k = 0; k < GS_COUNT(missing); k++)
        if (strcasecmp(plain, missing[k]) == 0)
            return true;
    return false;
}

int gs_write_number(double value, char text[GS_NUMBER_ROOM])
{
    if (isnan(value))
        return 0;
    const int length = snprintf(text, GS_NUMBER_ROOM, "%.15g", value);
    return strtod(text, NULL) == value ? length : snprintf(text, GS_NUMBER_ROOM, "%.17g", value);
}
