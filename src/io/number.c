#include "io/number.h"

#include <float.h>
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

/* In x86's 64-bit fraction, 19 digits and a power of ten up to 27 are exact. */
enum { MOST_POWER = LDBL_MANT_DIG == 64 ? 27 : -1 };

static long double times_ten_to(long double value, gs_int power)
{
    static const long double tens[] = {1e0L,  1e1L,  1e2L,  1e3L,  1e4L,  1e5L,  1e6L,
                                       1e7L,  1e8L,  1e9L,  1e10L, 1e11L, 1e12L, 1e13L,
                                       1e14L, 1e15L, 1e16L, 1e17L, 1e18L, 1e19L, 1e20L,
                                       1e21L, 1e22L, 1e23L, 1e24L, 1e25L, 1e26L, 1e27L};
    return power < 0 ? value / tens[-power] : value * tens[power];
}

/* Rounding twice is rounding once, unless the first lands half-way between two doubles. */
static bool scale_exactly(uint64_t digits, gs_int power, double *value)
{
    if (power < -MOST_POWER || power > MOST_POWER)
        return false;
    const long double wide = times_ten_to((long double)digits, power);
    uint64_t fraction;
    memcpy(&fraction, &wide, sizeof fraction);
    *value = (double)wide;
    return (fraction & 0x7FF) != 0x400;
}

const char *gs_read_decimal(const char *at, const char *end, double *value, bool *has_point)
{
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
    gs_int zeros = 0;
    for (const char *c = first; count - zeros > 19 && (*c == '0' || *c == '.'); c++)
        zeros += *c == '0';
    if (count < 1 || count - zeros > 19 || !scale_exactly(digits, power, value))
        return NULL;
    *value = is_negative ? -*value : *value;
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

/* digits x 10^-places, with no zeros at the end of its fraction. */
static int write_decimal(uint64_t digits, int places, char *text)
{
    for (; places > 0 && digits % 10 == 0; places--)
        digits /= 10;
    char backwards[GS_NUMBER_ROOM];
    int count = 0, length = 0;
    for (; digits > 0 || count <= places; digits /= 10)
        backwards[count++] = (char)('0' + digits % 10);
    while (count-- > 0) {
        text[length++] = backwards[count];
        if (count == places && places > 0)
            text[length++] = '.';
    }
    return length;
}

int gs_write_number(double value, char text[GS_NUMBER_ROOM])
{
    if (isnan(value))
        return 0;
    const double size = fabs(value);
    const int sign = signbit(value) && size > 0;
    const int whole_digits = size > 1e-6 && size < 1e14 ? (int)floor(log10(size)) + 1 : -99;
    text[0] = '-';
    /* 15 figures, then 16 and 17. */
    for (int places = 15 - whole_digits; places <= 17 - whole_digits; places++) {
        if (places < 0 || places > MOST_POWER)
            break;
        const uint64_t digits = (uint64_t)llrintl(times_ten_to(size, places));
        double back;
        if (scale_exactly(digits, -places, &back) && back == size)
            return sign + write_decimal(digits, places, text + sign);
    }
    const int length = snprintf(text, GS_NUMBER_ROOM, "%.15g", value);
    return strtod(text, NULL) == value ? length : snprintf(text, GS_NUMBER_ROOM, "%.17g", value);
}
