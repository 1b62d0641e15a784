#include "rcwa/modes.h"

#include <math.h>

gs_wave *gs_list_waves(gs_context *ctx, const gs_sector *sector, gs_xy incident, gs_xy step,
                       gs_xy plane)
{
    gs_wave *waves = GS_NEW(ctx, gs_wave, sector->transverse);
    for (gs_int k = 0; waves && k < sector->orbit_count; k++) {
        const gs_orbit *orbit = &sector->orbits[k];
        const gs_xy vector = {incident.x + orbit->image[0].m * step.x,
                              incident.y + orbit->image[0].n * step.y};
        const double kappa = hypot(vector.x, vector.y);
        const gs_xy p = k > 0 && kappa > 0 ? (gs_xy){vector.x / kappa, vector.y / kappa} : plane;
        const bool has_both = orbit->index[GS_X] >= 0 && orbit->index[GS_Y] >= 0;
        for (gs_component c = GS_X; c <= GS_Y; c++) {
            /* An order on a mirror has one vector, which is its p or its s wave already. */
            const bool is_p = has_both ? c == GS_X : fabs(c == GS_X ? p.x : p.y) > 0.5;
            if (orbit->index[c] >= 0)
                waves[orbit->index[c]] =
                    (gs_wave){orbit, is_p, kappa, is_p ? p : (gs_xy){-p.y, p.x}};
        }
    }
    return waves;
}

/* Turns the columns from x and y to p and s, and transposes; done twice, that turns the matrix. */
static gs_matrix turn_columns(gs_context *ctx, const gs_wave *waves, gs_matrix a)
{
    const gs_matrix turned = gs_zeros(ctx, a.rows, a.rows);
    for (gs_int j = 0; turned.data && j < a.rows; j++)
        for (gs_component c = GS_X; c <= GS_Y; c++) {
            const gs_int from = waves[j].orbit->index[c];
            const double share = c == GS_X ? waves[j].direction.x : waves[j].direction.y;
            for (gs_int i = 0; from >= 0 && i < a.rows; i++)
                GS_AT(turned, j, i) += share * GS_AT(a, i, from);
        }
    return turned;
}

/* The root that decays, or else travels, towards +z. Rounding must not decide which. */
static gs_complex forward_root(gs_complex square)
{
    const gs_complex root = csqrt(square);
    return cimag(root) < -1e-10 * creal(root) ? -root : root;
}

static void sort_modes(gs_context *ctx, const gs_complex *squares, gs_matrix vectors,
                       gs_modes *modes)
{
    const gs_int n = vectors.rows;
    gs_int *from = GS_NEW(ctx, gs_int, n);
    modes->gamma = GS_NEW(ctx, gs_complex, n);
    modes->w = gs_zeros(ctx, n, n);
    for (gs_int j = 0; gs_ok(ctx) && j < n; j++) {
        /* At cut-off a mode is its own reverse, so it is kept a hair away. */
        const gs_complex gamma = forward_root(cabs(squares[j]) < 1e-13 ? 1e-13 : squares[j]);
        gs_int place = j;
        for (; place > 0 && cimag(modes->gamma[place - 1]) > cimag(gamma); place--) {
            modes->gamma[place] = modes->gamma[place - 1];
            from[place] = from[place - 1];
        }
        modes->gamma[place] = gamma;
        from[place] = j;
    }
    for (gs_int j = 0; gs_ok(ctx) && j < n; j++)
        for (gs_int i = 0; i < n; i++)
            GS_AT(modes->w, i, j) = GS_AT(vectors, i, from[j]);
}

/* de/dz = i P h and dh/dz = i Q e, with P = I - kappa inverse(epsilon_z) kappa on the p waves and
 * Q = epsilon_t - kappa^2 on the s waves. */
gs_modes gs_find_modes(gs_context *ctx, const gs_wave *waves, gs_permittivity permittivity)
{
    const gs_int n = permittivity.transverse.rows;
    const gs_matrix q = turn_columns(ctx, waves, turn_columns(ctx, waves, permittivity.transverse));
    const gs_matrix p = gs_shift(ctx, 0, q, 1);
    for (gs_int j = 0; gs_ok(ctx) && j < n; j++) {
        const gs_int column = waves[j].orbit->index[GS_Z];
        if (!waves[j].is_p)
            GS_AT(q, j, j) -= waves[j].kappa * waves[j].kappa;
        for (gs_int i = 0; waves[j].is_p && column >= 0 && i < n; i++)
            if (waves[i].is_p && waves[i].orbit->index[GS_Z] >= 0)
                GS_AT(p, i, j) -=
                    waves[i].kappa * waves[j].kappa *
                    GS_AT(permittivity.axial_inverse, waves[i].orbit->index[GS_Z], column);
    }
    const gs_matrix pq = gs_times(ctx, p, q), vectors = gs_zeros(ctx, n, n);
    gs_complex *squares = GS_NEW(ctx, gs_complex, n);
    gs_modes modes = {0};
    if (!gs_ok(ctx) || !gs_eigen(ctx, n, pq.data, squares, vectors.data))
        return modes;
    sort_modes(ctx, squares, vectors, &modes);
    modes.v = gs_times(ctx, q, modes.w);
    for (gs_int j = 0; gs_ok(ctx) && j < n; j++) {
        const gs_complex scale = 1 / modes.gamma[j];
        for (gs_int i = 0; i < n; i++)
            GS_AT(modes.v, i, j) *= scale;
    }
    return modes;
}

static gs_complex axial_square(gs_medium medium, gs_wave wave)
{
    return medium.across - wave.kappa * wave.kappa * (wave.is_p ? medium.across / medium.along : 1);
}

/* Steps back through a film by its characteristic matrix times exp(i kz d), which cannot overflow.
 */
static void cross_film(gs_port *port, gs_medium film, double depth, gs_wave wave)
{
    const gs_complex square = axial_square(film, wave), angle = forward_root(square) * depth;
    const gs_complex delay = cexp(I * angle), cosine = (1 + delay * delay) / 2;
    const gs_complex sine_over_kz =
        depth * (cabs(angle) < 1e-5 ? -I * delay : (1 - cosine) / angle);
    const gs_complex e_from_h = sine_over_kz * (wave.is_p ? square / film.across : 1);
    const gs_complex h_from_e = sine_over_kz * (wave.is_p ? film.across : square);
    const gs_port old = *port;
    port->e = cosine * old.e + e_from_h * old.h;
    port->h = h_from_e * old.e + cosine * old.h;
    port->e_in = cosine * old.e_in + e_from_h * old.h_in;
    port->h_in = h_from_e * old.e_in + cosine * old.h_in;
    port->leaving *= delay;
    port->wronskian *= delay;
}

gs_port gs_open_port(gs_films films, gs_wave wave)
{
    const gs_complex kz = forward_root(axial_square(*films.half_space, wave));
    const gs_complex e = wave.is_p ? kz : 1, h = wave.is_p ? films.half_space->across : kz;
    gs_port port = {
        e, h, e, -h, 1, 2 * e * h, sqrt(fmax(0, creal(conj(e) * h))) * (e == 0 ? 1 : e / cabs(e))};
    for (gs_int k = 0; k < films.films; k++) {
        cross_film(&port, films.half_space[(k + 1) * films.step],
                   films.k0 * films.thickness[k * films.step], wave);
        const double scale = 1 / hypot(cabs(port.e), cabs(port.h));
        port = (gs_port){port.e * scale,    port.h * scale,       port.e_in * scale,
                         port.h_in * scale, port.leaving * scale, port.wronskian * scale,
                         port.root_flux};
    }
    return port;
}
