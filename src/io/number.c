#include "io/number.h"

#include <math.h>
#include <stdint.h>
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

/* Up to 15 digits and a power of ten up to 22 are exact as doubles, so one operation on them rounds
 * as strtod would (Clinger, 1990). Most cells are of that kind. */
const char *gs_read_decimal(const char *at, const char *end, double *value, bool *has_point)
{
    static const double tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    const bool is_negative = at < end && *at == '-';
    const char *first = at += is_negative, *point = NULL;
    uint64_t digits = 0;
    for (; at < end && is_digit(*at); at++)
        digits = 10 * digits + (uint64_t)(*at - '0');
    if (at < end && *at == '.')
        for (point = at++; at < end && is_digit(*at); at++)
            digits = 10 * digits + (uint64_t)(*at - '0');
    const gs_int count = at - first - (point != NULL);
    gs_int power = point ? point + 1 - at : 0;
    if (end - at >= 4 && (*at | 0x20) == 'e' && (at[1] == '-' || at[1] == '+') && is_digit(at[2]) &&
        is_digit(at[3])) {
        power += (at[1] == '-' ? -1 : 1) * (gs_int)(10 * (at[2] - '0') + at[3] - '0');
        at += 4;
    }
    if (count < 1 || count > 19 || digits >= (uint64_t)1 << 53 || power < -22 || power > 22)
        return NULL;
    const double size = power < 0 ? (double)digits / tens[-power] : (double)digits * tens[power];
    *value = is_negative ? -size : size;
    *has_point = point != NULL;
    return at;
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
