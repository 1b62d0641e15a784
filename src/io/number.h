/* One cell of a table as a number. */
#ifndef GS_NUMBER_H
#define GS_NUMBER_H

#include "base/lapack.h"

/* The decimal marks met so far. A comma is sure unless it could as well part thousands. */
typedef struct {
    bool point, comma, sure_comma;
} gs_marks;

/* Reads a real or complex number (1.5, 1,5, 2e-3, 1+2i, (1-2j)), or a word for a missing one as
 * NaN. The text is trimmed, and need not be terminated. False if it is anything else. */
bool gs_read_number(const char *text, gs_int length, gs_complex *value, gs_marks *marks);

/* The quick way, for a short plain decimal at the front of the text. Returns where it ends, or
 * NULL. */
const char *gs_read_decimal(const char *at, const char *end, double *value, bool *has_point);

enum { GS_NUMBER_ROOM = 32 };

/* As few digits as read back the same, or 17. NaN is empty. Returns the length; nothing ends it. */
int gs_write_number(double value, char text[GS_NUMBER_ROOM]);

#endif
