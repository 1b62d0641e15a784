#include "geometry/outline.h"

#include <math.h>

static gs_xy minus(gs_xy a, gs_xy b)
{
    return (gs_xy){a.x - b.x, a.y - b.y};
}

static double dot(gs_xy a, gs_xy b)
{
    return a.x * b.x + a.y * b.y;
}

static double cross(gs_xy a, gs_xy b)
{
    return a.x * b.y - a.y * b.x;
}

static gs_xy rotated(gs_xy v, gs_xy turn)
{
    return (gs_xy){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static gs_xy edge(const gs_xy *vertices, gs_int count, gs_int i)
{
    return minus(vertices[(i + 1) % count], vertices[i % count]);
}

static double signed_area(const gs_xy *vertices, gs_int count)
{
    double twice = 0;
    for (gs_int i = 0; i < count; i++)
        twice += cross(vertices[i], edge(vertices, count, i));
    return twice / 2;
}

gs_xy gs_direction(double degrees)
{
    const double angle = fmod(degrees, 360) * GS_PI / 180;
    const gs_xy turn = {cos(angle), sin(angle)};
    return fabs(turn.x * turn.y) < 1e-14 ? (gs_xy){round(turn.x), round(turn.y)} : turn;
}

static bool crosses_itself(const gs_xy *v, gs_int count)
{
    for (gs_int i = 0; i < count; i++)
        for (gs_int j = i + 2; j < count - (i == 0); j++) {
            const gs_xy a = edge(v, count, i), b = edge(v, count, j), between = minus(v[j], v[i]);
            const double turn = cross(a, b), s = cross(between, b) / turn,
                         t = cross(between, a) / turn;
            if (turn * turn > 1e-20 * dot(a, a) * dot(b, b) && s >= 0 && s <= 1 && t >= 0 && t <= 1)
                return true;
        }
    return false;
}

static void bounds_of(const gs_xy *v, gs_int count, gs_xy *low, gs_xy *high)
{
    *low = *high = v[0];
    for (gs_int i = 1; i < count; i++) {
        *low = (gs_xy){fmin(low->x, v[i].x), fmin(low->y, v[i].y)};
        *high = (gs_xy){fmax(high->x, v[i].x), fmax(high->y, v[i].y)};
    }
}

static gs_xy inward(gs_xy along)
{
    const double length = hypot(along.x, along.y);
    return (gs_xy){-along.y / length, along.x / length};
}

static bool impossible(gs_context *ctx, const char *cause)
{
    return gs_fail(ctx, "atom:impossible", "%s", cause);
}

static const char *const walls_meet = "The sloped walls meet within the height. Make them steeper.";

/* Returns half the width and length of the placed polygon's bounding box. */
static gs_xy place_polygon(gs_context *ctx, gs_outline given, double inset, gs_outline *placed)
{
    const gs_int n = given.count;
    const double area = signed_area(given.vertices, n);
    gs_xy *base = GS_NEW(ctx, gs_xy, n), *moved = GS_NEW(ctx, gs_xy, n), low, high;
    if (!gs_ok(ctx))
        return (gs_xy){0};
    for (gs_int i = 0; i < n; i++)
        base[i] = rotated(given.vertices[area > 0 ? i : n - 1 - i], given.turn);
    if (!(fabs(area) > 0) || crosses_itself(base, n))
        impossible(ctx, "The outline has no area, or crosses itself.");
    bounds_of(base, n, &low, &high);
    const gs_xy centre = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    for (gs_int i = 0; i < n; i++) {
        const gs_xy a = inward(edge(base, n, i + n - 1)), b = inward(edge(base, n, i));
        const double mitre = inset / (1 + dot(a, b));
        moved[i] = minus(base[i], centre);
        moved[i].x += mitre * (a.x + b.x);
        moved[i].y += given.is_line ? 0 : mitre * (a.y + b.y);
    }
    for (gs_int i = 0; i < n; i++)
        if (!(dot(edge(moved, n, i), edge(base, n, i)) > 0))
            impossible(ctx,
                       inset != 0 ? walls_meet : "The outline repeats a vertex, or doubles back.");
    if (inset != 0 && crosses_itself(moved, n))
        impossible(ctx, walls_meet);
    placed->vertices = moved;
    bounds_of(moved, n, &low, &high);
    return (gs_xy){(high.x - low.x) / 2, (high.y - low.y) / 2};
}

static gs_xy place_ellipse(gs_context *ctx, gs_outline given, double inset, gs_outline *placed)
{
    const gs_xy r = placed->radii = minus(given.radii, (gs_xy){inset, inset});
    placed->inner_radius = given.inner_radius > 0 ? fmax(0, given.inner_radius + inset) : 0;
    if (!(fmin(r.x, r.y) > placed->inner_radius))
        impossible(ctx, inset != 0 ? walls_meet
                                   : "The ring's inner diameter must be less than its outer one.");
    return (gs_xy){hypot(r.x * given.turn.x, r.y * given.turn.y),
                   hypot(r.x * given.turn.y, r.y * given.turn.x)};
}

bool gs_place_outline(gs_context *ctx, gs_outline given, double inset, gs_xy period,
                      gs_outline *placed)
{
    *placed = given;
    const gs_xy half = (given.count ? place_polygon : place_ellipse)(ctx, given, inset, placed);
    const bool too_wide = 2 * half.x > period.x * (1 + 1e-9);
    if (too_wide || 2 * half.y > period.y * (1 + 1e-9))
        gs_fail(ctx, "atom:impossible",
                "The outline is %.6g m across in %s, wider than its period of %.6g m.",
                2 * (too_wide ? half.x : half.y), too_wide ? "x" : "y",
                too_wide ? period.x : period.y);
    return gs_ok(ctx);
}

static double ellipse_transform(gs_xy radii, gs_xy k)
{
    const double reach = hypot(k.x * radii.x, k.y * radii.y);
    return GS_PI * radii.x * radii.y * (reach == 0 ? 1 : 2 * j1(reach) / reach);
}

gs_complex gs_outline_transform(const gs_outline *o, gs_xy k)
{
    if (!o->count) {
        const gs_xy own = rotated(k, (gs_xy){o->turn.x, -o->turn.y});
        return ellipse_transform(o->radii, own) -
               ellipse_transform((gs_xy){o->inner_radius, o->inner_radius}, own);
    }
    if (dot(k, k) == 0)
        return signed_area(o->vertices, o->count);
    /* The divergence theorem turns the area into a sum over edges. */
    gs_complex sum = 0;
    for (gs_int i = 0; i < o->count; i++) {
        const gs_xy along = edge(o->vertices, o->count, i);
        const double half = dot(k, along) / 2;
        sum += cross(k, along) * (half == 0 ? 1 : sin(half) / half) *
               cexp(-I * (dot(k, o->vertices[i]) + half));
    }
    return I * sum / dot(k, k);
}

bool gs_is_rectilinear(const gs_outline *o)
{
    for (gs_int i = 0; i < o->count; i++) {
        const gs_xy along = edge(o->vertices, o->count, i);
        if (fabs(along.x * along.y) > 1e-12 * dot(along, along))
            return false;
    }
    return o->count > 0;
}

gs_int gs_trace_outline(const gs_outline *o, bool inner, gs_xy *points)
{
    enum { ELLIPSE_POINTS = 96 };
    const gs_xy radii = inner ? (gs_xy){o->inner_radius, o->inner_radius} : o->radii;
    const gs_int count = o->count ? (inner ? 0 : o->count) : (radii.x > 0 ? ELLIPSE_POINTS : 0);
    for (gs_int i = 0; points && i < count; i++) {
        const gs_xy along = gs_direction(360 * (double)i / (double)count);
        points[i] = o->count ? o->vertices[i]
                             : rotated((gs_xy){radii.x * along.x, radii.y * along.y}, o->turn);
    }
    return count;
}

/* These two count the pieces, and write them unless `walls` is NULL. */
static gs_int ellipse_walls(gs_xy radii, gs_xy turn, double spacing, gs_wall *walls)
{
    const gs_int count = radii.x > 0 ? 8 * (gs_int)ceil(4 + fmax(radii.x, radii.y) / spacing) : 0;
    for (gs_int i = 0; walls && i < count; i++) {
        const double step = 2 * GS_PI / (double)count, c = cos(step * ((double)i + 0.5)),
                     s = sin(step * ((double)i + 0.5));
        walls[i] = (gs_wall){rotated((gs_xy){radii.x * c, radii.y * s}, turn),
                             rotated((gs_xy){step * radii.y * c, step * radii.x * s}, turn)};
    }
    return count;
}

static gs_int all_walls(const gs_outline *o, double spacing, gs_wall *walls)
{
    gs_int count = 0;
    if (!o->count) {
        count = ellipse_walls(o->radii, o->turn, spacing, walls);
        return count + ellipse_walls((gs_xy){o->inner_radius, o->inner_radius}, o->turn, spacing,
                                     walls ? walls + count : NULL);
    }
    for (gs_int i = 0; i < o->count; i++) {
        const gs_xy along = edge(o->vertices, o->count, i);
        /* An odd offset, so that rounding cannot give mirrored edges different counts. */
        const gs_int pieces = 2 + (gs_int)(hypot(along.x, along.y) / spacing + 0.3183);
        const gs_xy step = {along.x / (double)pieces, along.y / (double)pieces};
        for (gs_int k = 0; walls && k < pieces; k++)
            walls[count + k] = (gs_wall){{o->vertices[i].x + ((double)k + 0.5) * step.x,
                                          o->vertices[i].y + ((double)k + 0.5) * step.y},
                                         {step.y, -step.x}};
        count += pieces;
    }
    return count;
}

gs_wall *gs_outline_walls(gs_context *ctx, const gs_outline *outline, double spacing, gs_int *count)
{
    *count = all_walls(outline, spacing, NULL);
    gs_wall *walls = GS_NEW(ctx, gs_wall, *count);
    if (walls)
        all_walls(outline, spacing, walls);
    return walls;
}
