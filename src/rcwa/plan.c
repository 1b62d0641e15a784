#include "rcwa/plan.h"

static bool same_medium(gs_medium a, gs_medium b)
{
    return a.across == b.across && a.along == b.along;
}

static bool disperses(const gs_setting *setting)
{
    const gs_medium *first = gs_pattern_media(setting, 0);
    for (gs_int k = 1; k < setting->wavelength_count; k++) {
        const gs_medium *media = gs_pattern_media(setting, k);
        if (!same_medium(media[0], first[0]) || !same_medium(media[1], first[1]))
            return true;
    }
    return false;
}

/* A layer without a pattern couples no orders, so the zeroth is all there is. */
static bool is_uniform(const gs_setting *setting, const gs_cell *cell, const gs_outline *outlines)
{
    bool is_full = true, is_invisible = true;
    for (gs_int k = 0; k < cell->slices; k++)
        is_full &= creal(gs_outline_transform(&outlines[k], (gs_xy){0, 0})) >
                   (1 - 1e-12) * cell->period.x * cell->period.y;
    for (gs_int k = 0; k < setting->wavelength_count; k++)
        is_invisible &=
            same_medium(gs_pattern_media(setting, k)[0], gs_pattern_media(setting, k)[1]);
    return is_full || is_invisible;
}

static bool all_have(const gs_pattern *patterns, gs_int count, gs_order signs, bool swapped)
{
    for (gs_int k = 0; k < count; k++)
        if (!gs_has_symmetry(&patterns[k], signs, swapped))
            return false;
    return true;
}

/* The sign changes that leave both the cell and the light's direction as they are. */
static gs_group shared_symmetry(const gs_setting *setting, const gs_pattern *patterns, gs_int count,
                                gs_xy tilt)
{
    const gs_order candidates[] = {{-1, 1}, {1, -1}, {-1, -1}};
    gs_group group = {{{1, 1}}, 1};
    for (int k = 0; k < 3 && setting->use_symmetry; k++) {
        const gs_order signs = candidates[k];
        if (signs.m * tilt.x == tilt.x && signs.n * tilt.y == tilt.y &&
            (group.count == 3 ||
             (!(k == 2 && group.count == 2) && all_have(patterns, count, signs, false))))
            group.signs[group.count++] = signs;
    }
    return group;
}

static void plan_sector(gs_context *ctx, const gs_setting *setting, const gs_pattern *patterns,
                        gs_int count, gs_group group, gs_component like, gs_plan *plan)
{
    gs_sector_plan *s = &plan->sectors[plan->sector_count++];
    gs_make_sector(ctx, &plan->orders, group, like, &s->sector);
    s->slices = GS_NEW(ctx, gs_slice, count);
    s->permittivities = disperses(setting) ? NULL : GS_NEW(ctx, gs_permittivity, count);
    const gs_medium *media = gs_pattern_media(setting, 0);
    for (gs_int k = 0; k < count && gs_carry_on(ctx); k++) {
        s->slices[k] = gs_make_slice(ctx, &patterns[k], &s->sector);
        if (s->permittivities)
            s->permittivities[k] = gs_fill_slice(ctx, &s->slices[k], media[0], media[1]);
    }
}

static void plan_sectors(gs_context *ctx, const gs_setting *setting, const gs_cell *cell,
                         const gs_pattern *patterns, gs_plan *plan)
{
    const bool is_normal = setting->theta == 0;
    const gs_xy azimuth = gs_direction(setting->phi), along_x = {1, 0};
    const gs_xy turn = plan->turn = is_normal ? azimuth : along_x;
    plan->plane = is_normal ? along_x : azimuth;
    plan->polarisation[0] = turn.x * setting->polarisation[0] - turn.y * setting->polarisation[1];
    plan->polarisation[1] = turn.y * setting->polarisation[0] + turn.x * setting->polarisation[1];

    const gs_group group =
        shared_symmetry(setting, patterns, cell->slices, is_normal ? (gs_xy){0, 0} : azimuth);
    const bool has_mirror = group.count > 1 && group.signs[1].m != group.signs[1].n;
    plan->swap_gives_other = group.count == 4 && cell->period.x == cell->period.y &&
                             !cell->outline.is_line &&
                             all_have(patterns, cell->slices, (gs_order){1, 1}, true);
    if (!has_mirror || plan->swap_gives_other) {
        plan_sector(ctx, setting, patterns, cell->slices, group, GS_X, plan);
        return;
    }
    /* A mirror keeps the p and s waves apart, so one that is dark need not be solved. */
    for (int wave = 0; wave < 2; wave++)
        if (setting->whole_jones || plan->polarisation[wave] != 0)
            plan_sector(ctx, setting, patterns, cell->slices, group,
                        (plan->plane.y == 0) == (wave == 0) ? GS_X : GS_Y, plan);
}

gs_outline *gs_place_slices(gs_context *ctx, const gs_cell *cell)
{
    gs_outline *outlines = GS_NEW(ctx, gs_outline, cell->slices);
    for (gs_int k = 0; k < cell->slices && gs_ok(ctx); k++)
        gs_place_outline(ctx, cell->outline, cell->insets[k], cell->period, &outlines[k]);
    return gs_ok(ctx) ? outlines : NULL;
}

bool gs_plan_cell(gs_context *ctx, const gs_setting *setting, const gs_cell *cell, gs_fft *fft,
                  gs_plan *plan)
{
    *plan = (gs_plan){0};
    gs_pattern *patterns = GS_NEW(ctx, gs_pattern, cell->slices);
    const gs_outline *outlines = gs_place_slices(ctx, cell);
    if (!outlines)
        return false;
    const gs_truncation truncation = cell->outline.is_line         ? GS_IN_A_LINE
                                     : gs_is_rectilinear(outlines) ? GS_IN_A_BOX
                                                                   : GS_IN_A_DISC;
    gs_choose_orders(ctx, cell->period, truncation,
                     is_uniform(setting, cell, outlines) ? 1 : setting->harmonics, &plan->orders);
    for (gs_int k = 0; k < cell->slices && gs_carry_on(ctx); k++)
        gs_make_pattern(ctx, &outlines[k], cell->period, plan->orders.most, fft,
                        gs_normal_grid(setting->harmonics), &patterns[k]);
    if (gs_ok(ctx))
        plan_sectors(ctx, setting, cell, patterns, plan);
    return gs_ok(ctx);
}
