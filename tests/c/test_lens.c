#include "check.h"

#include "lens/assign.h"
#include "lens/rings.h"

enum { SIDE = 21, CELLS = 32 };

TEST(an_assigned_lens_has_the_field_that_both_propagators_find)
{
    int32_t map[SIDE * SIDE] = {0};
    double *radii, *sites;
    const gs_int count = gs_number_rings(ctx, 10.5, map, &radii, &sites);
    const double wavenumber = 2, focal_length = 30;
    gs_complex t[CELLS], share, *chosen = GS_NEW(ctx, gs_complex, count);
    for (int c = 0; c < CELLS; c++)
        t[c] = 0.9 * gs_turn(2 * GS_PI * c / CELLS);
    const gs_aim aim = {count, 1,           sites,         NULL,
                        radii, &wavenumber, &focal_length, (double[]){INFINITY}};
    gs_int *cells = GS_NEW(ctx, gs_int, count);
    CHECK(gs_assign_cells(ctx, &aim, (gs_library){t, CELLS}, 0, cells, &share));
    CHECK_NEAR(cabs(share), 0.9, 0.003);

    for (gs_int i = 0; i < count; i++)
        chosen[i] = t[cells[i]];
    const gs_aperture aperture = {{map, SIDE, SIDE, {1, 1}}, chosen, wavenumber};
    const gs_rings rings = gs_gather_rings(ctx, &aperture, focal_length);
    CHECK_NEAR(gs_strehl(&rings), gs_power(share), 1e-6);
    const gs_window window = {{5, 1, 2}, {3, 1, 2}, &focal_length, 1};
    gs_complex exact[15], radial[15] = {0};
    gs_propagate(ctx, &aperture, window, exact);
    gs_propagate_rings(ctx, &rings, aperture.sites.pitch, window, radial);
    for (int k = 0; k < 15; k++)
        CHECK_NEAR(cabs(exact[k] - radial[k]) / rings.perfect, 0, 1e-3);
}
