/* Solves cells wavelength by wavelength, and turns the sectors' waves into responses. */
#include "base/pool.h"
#include "rcwa/plan.h"
#include "rcwa/scattering.h"

#include <math.h>
#include <string.h>

typedef struct {
    const gs_setting *setting;
    const gs_cell *cell;
    gs_solution *solution;
    gs_fft *fft;
    gs_plan plan;
} cell_job;

/* One order's outgoing waves: [side][incoming p or s][outgoing p or s]. */
typedef struct {
    gs_complex amplitude[GS_SIDES][2][2];
} order_waves;

typedef struct {
    const gs_plan *plan;
    const gs_sector *sector;
    const gs_wave *waves;
    const gs_stack *stack;
    order_waves *orders; /* heights x orders */
} collection;

/* Shares each wave among its orbit's orders. A mirror turns an s wave over. */
static void collect(void *shared, gs_int height, const gs_matrix outgoing[GS_SIDES])
{
    const collection *c = shared;
    const gs_orders *orders = &c->plan->orders;
    for (gs_int i = 0; i < c->sector->transverse; i++) {
        const gs_wave *wave = &c->waves[i];
        for (int k = 0; k < wave->orbit->count; k++) {
            const gs_order signs = wave->orbit->signs[k];
            const double share = gs_sign_of(signs, c->sector->like) *
                                 (wave->is_p ? 1 : signs.m * signs.n) / sqrt(wave->orbit->count);
            order_waves *order =
                &c->orders[height * orders->count +
                           orders->place[gs_table_index(orders->most, wave->orbit->image[k])]];
            for (int side = 0; side < GS_SIDES; side++)
                for (gs_int j = 0; j < c->stack->lit_count; j++)
                    order->amplitude[side][!c->waves[c->stack->lit[j]].is_p][!wave->is_p] =
                        share * GS_AT(outgoing[side], i, j);
        }
    }
}

static void solve_sector(gs_context *ctx, const cell_job *job, const gs_sector_plan *plan,
                         gs_int number, order_waves *orders)
{
    const gs_setting *setting = job->setting;
    const gs_cell *cell = job->cell;
    const gs_medium *media = setting->media + number * gs_media_count(setting),
                    *pattern = gs_pattern_media(setting, number);
    const double wavelength = setting->wavelengths[number], k0 = 2 * GS_PI / wavelength;
    const double tilt = sqrt(creal(media->across)) * gs_direction(setting->theta).y;
    const gs_int n = plan->sector.transverse, films = setting->films_before + setting->films_after;
    const gs_wave *waves = gs_list_waves(
        ctx, &plan->sector, (gs_xy){tilt * job->plan.plane.x, tilt * job->plan.plane.y},
        (gs_xy){wavelength / cell->period.x, wavelength / cell->period.y}, job->plan.plane);
    gs_port *ports = GS_NEW(ctx, gs_port, GS_SIDES * n);
    gs_modes *modes = GS_NEW(ctx, gs_modes, cell->slices);
    for (gs_int k = 0; k < cell->slices && gs_ok(ctx); k++)
        modes[k] = gs_find_modes(
            ctx, waves,
            plan->permittivities ? plan->permittivities[k]
                                 : gs_fill_slice(ctx, &plan->slices[k], pattern[0], pattern[1]));
    if (!gs_ok(ctx))
        return;

    const gs_films before = {media, cell->thickness, setting->films_before, 1, k0};
    const gs_films after = {media + films + 3, films ? cell->thickness + films - 1 : NULL,
                            setting->films_after, -1, k0};
    gs_stack stack = {modes,
                      cell->slices,
                      {ports, ports + n},
                      .heights = cell->heights,
                      .height_count = cell->height_count,
                      .k0 = k0};
    for (gs_int i = 0; i < n; i++) {
        ports[i] = gs_open_port(before, waves[i]);
        ports[n + i] = gs_open_port(after, waves[i]);
        if (waves[i].orbit == plan->sector.orbits)
            stack.lit[stack.lit_count++] = i;
    }
    gs_scatter(ctx, &stack, collect,
               &(collection){&job->plan, &plan->sector, waves, &stack, orders});
}

/* The response to y is that to x with x and y exchanged. */
static void mirror_across_diagonal(const gs_orders *list, order_waves *orders)
{
    for (gs_int i = 0; i < list->count; i++) {
        const order_waves *from = &orders[list->place[gs_table_index(
            list->most, (gs_order){list->list[i].n, list->list[i].m})]];
        for (int side = 0; side < GS_SIDES; side++) {
            const gs_complex *wave = from->amplitude[side][0];
            orders[i].amplitude[side][1][0] = i == 0 ? wave[1] : wave[0];
            orders[i].amplitude[side][1][1] = i == 0 ? wave[0] : -wave[1];
        }
    }
}

/* `efficiencies` may be NULL; its sides are `pitch` apart. */
static gs_response summarise(const gs_plan *plan, const order_waves *orders, double *efficiencies,
                             gs_int pitch)
{
    gs_response response = {0};
    const double turn[2][2] = {{plan->turn.x, plan->turn.y}, {-plan->turn.y, plan->turn.x}};
    for (int side = 0; side < GS_SIDES; side++) {
        for (gs_int i = 0; i < plan->orders.count; i++) {
            double power = 0;
            for (int out = 0; out < 2; out++) {
                const gs_complex wave = plan->polarisation[0] * orders[i].amplitude[side][0][out] +
                                        plan->polarisation[1] * orders[i].amplitude[side][1][out];
                power += creal(wave * conj(wave));
            }
            response.power[side] += power;
            if (efficiencies)
                efficiencies[side * pitch + i] = power;
        }
        for (int k = 0; k < 16; k++) {
            const int in = k & 1, out = k >> 1 & 1, a = k >> 2 & 1, b = k >> 3;
            response.jones[side][in][out] +=
                turn[in][a] * turn[out][b] * orders[0].amplitude[side][a][b];
        }
    }
    return response;
}

static void solve_wavelength(gs_context *ctx, void *shared, gs_int number)
{
    const cell_job *job = shared;
    const gs_plan *plan = &job->plan;
    const gs_int heights = job->cell->height_count, pitch = job->setting->harmonics;
    order_waves *orders = GS_NEW(ctx, order_waves, heights * plan->orders.count);
    const gs_block *mark = ctx->blocks;
    for (int s = 0; s < plan->sector_count && gs_ok(ctx); s++) {
        solve_sector(ctx, job, &plan->sectors[s], number, orders);
        gs_release(ctx, mark);
    }
    for (gs_int h = 0; h < heights && gs_ok(ctx); h++, orders += plan->orders.count) {
        if (plan->swap_gives_other)
            mirror_across_diagonal(&plan->orders, orders);
        double *efficiencies = h == 0 && job->solution->efficiencies
                                   ? job->solution->efficiencies + number * GS_SIDES * pitch
                                   : NULL;
        const gs_response response = summarise(plan, orders, efficiencies, pitch);
        job->solution->responses[h * job->setting->wavelength_count + number] = response;
        if (!isfinite(response.power[0] + response.power[1]))
            gs_fail(ctx, "solver:singular",
                    "The cell has no finite solution at %g m. Are its sizes in metres?",
                    job->setting->wavelengths[number]);
    }
}

static void solve_cell(gs_context *ctx, void *shared, gs_int index)
{
    cell_job job = *(const cell_job *)shared;
    job.cell += index;
    job.solution += index;
    const gs_block *mark = ctx->blocks;
    if (gs_plan_cell(ctx, job.setting, job.cell, job.fft, &job.plan)) {
        job.solution->harmonics = job.plan.orders.count;
        job.solution->basis = job.plan.sectors[0].sector.transverse;
        if (job.solution->orders)
            memcpy(job.solution->orders, job.plan.orders.list,
                   (size_t)job.plan.orders.count * sizeof(gs_order));
        gs_parallel_jobs(ctx, job.setting->wavelength_count, solve_wavelength, &job);
    }
    gs_release(ctx, mark);
}

bool gs_simulate(gs_context *ctx, const gs_setting *setting, const gs_cell *cells, gs_int count,
                 gs_solution *solutions)
{
    cell_job job = {
        setting, cells, solutions,
        gs_plan_fft(ctx, gs_normal_grid(setting->harmonics), gs_normal_grid(setting->harmonics))};
    /* The threads share out wavelengths where there are plenty, and otherwise cells. */
    if (count > 1 && setting->wavelength_count < 8 * (gs_int)ctx->threads && gs_ok(ctx))
        gs_parallel_jobs(ctx, count, solve_cell, &job);
    else
        for (gs_int i = 0; i < count && gs_ok(ctx); i++)
            solve_cell(ctx, &job, i);
    gs_free_fft(job.fft);
    return gs_ok(ctx);
}
