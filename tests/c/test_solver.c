#include "check.h"

#include "data/sampling.h"
#include "rcwa/rcwa.h"

static const gs_xy square[] = {{0.2, 0.2}, {-0.2, 0.2}, {-0.2, -0.2}, {0.2, -0.2}};
static const gs_xy triangle[] = {{0.3, 0}, {-0.1, 0.25}, {-0.2, -0.15}};

/* Air, a film, the pattern of index `inside` in `outside`, and glass, at a wavelength of 0.9. */
static bool solve(gs_context *ctx, gs_outline outline, double inside, double outside, double theta,
                  gs_response *response)
{
    const gs_medium media[] = {{1, 1},
                               {1, 1},
                               {inside * inside, inside * inside},
                               {outside * outside, outside * outside},
                               {2.25, 2.25}};
    const gs_setting setting = {(double[]){0.9}, 1, 1, 0, media, theta, 20, {1, 0}, 21, true, true};
    outline.turn = gs_direction(0);
    const gs_cell cell = {{0.8, 0.8},      outline, (double[]){0.01, 0}, 2,
                          (double[]){0.3}, 1,       (double[]){0.1}};
    return gs_simulate(ctx, &setting, &cell, 1, &(gs_solution){response});
}

TEST(a_pattern_without_contrast_is_airys_film)
{
    gs_response response;
    CHECK(solve(ctx, (gs_outline){square, 4}, 2, 2, 0, &response));
    const gs_complex round_trip = cexp(4 * GS_PI * I * 2 * 0.3 / 0.9);
    const double top = -1.0 / 3, bottom = 0.5 / 3.5;
    CHECK_NEAR(response.power[GS_REFLECTED],
               pow(cabs((top + bottom * round_trip) / (1 + top * bottom * round_trip)), 2), 1e-9);
}

TEST(every_kind_of_outline_conserves_energy)
{
    const gs_outline outlines[] = {{square, 4},
                                   {triangle, 3},
                                   {.radii = {0.3, 0.2}},
                                   {.radii = {0.3, 0.3}, .inner_radius = 0.1}};
    for (size_t k = 0; k < 2 * GS_COUNT(outlines); k++) {
        gs_response response;
        CHECK(solve(ctx, outlines[k / 2], 2.4, 1, k % 2 ? 25 : 0, &response));
        CHECK_NEAR(response.power[GS_REFLECTED] + response.power[GS_TRANSMITTED], 1, 1e-8);
    }
}

TEST(the_solver_survives_each_failed_allocation)
{
    for (int k = 0; k < 2; k++) {
        bool solved = false;
        for (long allowed = 0; !solved; allowed++) {
            gs_context own;
            gs_context_open(&own, 1);
            own.allocations_left = allowed;
            solved = solve(&own, k ? (gs_outline){square, 4} : (gs_outline){.radii = {0.3, 0.2}},
                           2.4, 1, 0, &(gs_response){0});
            CHECK(solved == gs_ok(&own));
            gs_context_close(&own);
        }
    }
}

TEST(sobol_points_fill_every_slice_of_every_dimension)
{
    enum { COUNT = 64 };
    double points[GS_SOBOL_DIMENSIONS][COUNT];
    gs_sobol(COUNT, GS_SOBOL_DIMENSIONS, 5, points[0]);
    for (int d = 0; d < GS_SOBOL_DIMENSIONS; d++) {
        uint64_t seen = 0;
        for (int i = 0; i < COUNT; i++)
            seen |= (uint64_t)1 << (int)(points[d][i] * COUNT);
        CHECK(seen == UINT64_MAX);
    }
}
