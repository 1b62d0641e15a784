#include "data/sampling.h"

#include "base/random.h"

enum { BITS = 32 };

/* Joe and Kuo's (2008) primitive polynomials and first direction numbers, from dimension 2. */
static const struct {
    int degree;
    uint32_t inner, first[5];
} polynomials[GS_SOBOL_DIMENSIONS - 1] = {{1, 0, {1}},
                                          {2, 1, {1, 3}},
                                          {3, 1, {1, 3, 1}},
                                          {3, 2, {1, 1, 1}},
                                          {4, 1, {1, 1, 3, 3}},
                                          {4, 4, {1, 3, 5, 13}},
                                          {5, 2, {1, 1, 5, 5, 17}},
                                          {5, 4, {1, 1, 5, 5, 5}},
                                          {5, 7, {1, 1, 7, 11, 19}},
                                          {5, 11, {1, 1, 5, 1, 1}},
                                          {5, 13, {1, 1, 1, 3, 11}}};

static void direction_numbers(gs_int dimension, uint32_t v[BITS])
{
    const int degree = dimension ? polynomials[dimension - 1].degree : BITS;
    for (int i = 0; i < BITS; i++) {
        if (i < degree) {
            v[i] = (dimension ? polynomials[dimension - 1].first[i] : 1) << (BITS - 1 - i);
            continue;
        }
        v[i] = v[i - degree] ^ v[i - degree] >> degree;
        for (int k = 1; k < degree; k++)
            v[i] ^= (polynomials[dimension - 1].inner >> (degree - 1 - k) & 1) * v[i - k];
    }
}

void gs_sobol(gs_int count, gs_int dimensions, uint64_t seed, double *points)
{
    for (gs_int d = 0; d < dimensions; d++) {
        uint32_t v[BITS], x = (uint32_t)gs_key(gs_stream(seed, GS_FOR_SAMPLES), (uint64_t)d);
        direction_numbers(d, v);
        for (gs_int i = 0; i < count; i++) {
            points[d * count + i] = (x + 0.5) * 0x1p-32;
            x ^= v[__builtin_ctz(~(uint32_t)i)];
        }
    }
}

bool gs_latin_hypercube(gs_context *ctx, gs_int count, gs_int dimensions, uint64_t seed,
                        double *points)
{
    gs_int *interval = GS_NEW(ctx, gs_int, count);
    for (gs_int d = 0; interval && d < dimensions; d++) {
        const uint64_t key = gs_key(gs_stream(seed, GS_FOR_SAMPLES), (uint64_t)d);
        for (gs_int i = 0; i < count; i++)
            interval[i] = i;
        gs_shuffle(gs_key(key, 0), interval, count);
        for (gs_int i = 0; i < count; i++)
            points[d * count + i] =
                ((double)interval[i] + gs_uniform(gs_key(key, 1), i)) / (double)count;
    }
    return gs_ok(ctx);
}

bool gs_fill_cube(gs_context *ctx, gs_int count, gs_int dimensions, uint64_t seed, double *points)
{
    if (dimensions > GS_SOBOL_DIMENSIONS)
        return gs_latin_hypercube(ctx, count, dimensions, seed, points);
    gs_sobol(count, dimensions, seed, points);
    return true;
}
