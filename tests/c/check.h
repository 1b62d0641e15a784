/* The unit tests' harness. Each TEST registers itself, and gets a fresh context. */
#ifndef GS_CHECK_H
#define GS_CHECK_H

#include "base/context.h"

#include <math.h>

typedef struct test {
    const char *name;
    void (*run)(gs_context *ctx);
    struct test *next;
} test;

void register_test(test *t);
bool check_near(double value, double expected, double tolerance, const char *text, const char *file,
                int line);

/* Uniform in [-1, 1), and the same in every run of a test. */
double noise(void);
float *noisy_floats(gs_context *ctx, gs_int count, double scale);

#define TEST(name)                                                                                 \
    static void name(gs_context *ctx);                                                             \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static test t = {#name, name, NULL};                                                       \
        register_test(&t);                                                                         \
    }                                                                                              \
    static void name(gs_context *ctx __attribute__((unused)))

#define CHECK_NEAR(value, expected, tolerance)                                                     \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define CHECK(condition) check_near((condition) ? 1 : 0, 1, 0, #condition, __FILE__, __LINE__)

#endif
