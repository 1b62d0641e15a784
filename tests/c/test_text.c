#include "check.h"

#include "io/text_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double any_number(void)
{
    return noise() * pow(10, 14 * noise());
}

TEST(the_quick_reader_rounds_as_strtod_does)
{
    static const char *const formats[] = {"%.17g", "%.18e", "%.6f", "%.15g", "%.20f"};
    for (size_t k = 0; k < 200000; k++) {
        char text[64];
        double value;
        const int length =
            snprintf(text, sizeof text, formats[k % GS_COUNT(formats)], any_number());
        if (gs_read_decimal(text, text + length, &value, &(bool){0}))
            CHECK_NEAR(value, strtod(text, NULL), 0);
    }
    /* Half-way between two doubles, and a hair above. */
    double value = 0;
    const char *hard = "9007199254740993.001";
    CHECK(!gs_read_decimal(hard, hard + strlen(hard), &value, &(bool){0}) ||
          value == 9007199254740994.0);
}

TEST(written_numbers_read_back_equal)
{
    for (int k = 0; k < 200000; k++) {
        char text[GS_NUMBER_ROOM + 1];
        const double value = k < 40 ? pow(10, k - 20) : any_number();
        text[gs_write_number(value, text)] = '\0';
        CHECK_NEAR(strtod(text, NULL), value, 0);
    }
    char text[GS_NUMBER_ROOM];
    CHECK(gs_write_number(-0.0125, text) == 7 && memcmp(text, "-0.0125", 7) == 0);
    CHECK(gs_write_number(300, text) == 3 && memcmp(text, "300", 3) == 0);
}

TEST(lines_are_rows_or_notes)
{
    const char *text = "# a\r\nx;y\n1,5;\"w;\"\r;\n2-3i;\"w;\"";
    gs_text_table t;
    CHECK(gs_scan_text(ctx, text, (gs_int)strlen(text), (gs_dialect){';', "#"}, &t));
    CHECK(t.lines == 5 && t.notes.count == 2 && t.real.count == 4 && t.word_places.count == 4);
    CHECK(t.real.values[0] == 1.5 && t.imaginary.values[2] == -3 && t.rows.values[4] == 5);
}
