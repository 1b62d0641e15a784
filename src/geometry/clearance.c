#include "geometry/clearance.h"

#include <math.h>

static double cross(gs_xy a, gs_xy b)
{
    return a.x * b.y - a.y * b.x;
}

static gs_xy from_to(gs_xy a, gs_xy b)
{
    return (gs_xy){b.x - a.x, b.y - a.y};
}

/* Casts a ray each way from the middle of each edge of an anticlockwise polygon. */
static gs_clearance across_polygon(const gs_xy *v, gs_int count)
{
    gs_clearance least = {INFINITY, INFINITY};
    for (gs_int i = 0; i < count; i++) {
        const gs_xy edge = from_to(v[i], v[(i + 1) % count]);
        const gs_xy middle = {v[i].x + edge.x / 2, v[i].y + edge.y / 2};
        const gs_xy inwards = {-edge.y / hypot(edge.x, edge.y), edge.x / hypot(edge.x, edge.y)};
        for (gs_int j = 0; j < count; j++) {
            const gs_xy other = from_to(v[j], v[(j + 1) % count]), way = from_to(middle, v[j]);
            const double along = cross(way, inwards) / cross(inwards, other);
            const double distance = cross(way, other) / cross(inwards, other);
            if (j != i && along >= 0 && along <= 1) {
                double *side = distance > 0 ? &least.inside : &least.outside;
                *side = fmin(*side, fabs(distance));
            }
        }
    }
    return least;
}

gs_clearance gs_measure_clearance(gs_context *ctx, const gs_outline *o, gs_xy period)
{
    gs_clearance least = {2 * fmin(o->radii.x, o->radii.y), INFINITY};
    if (o->count)
        least = across_polygon(o->vertices, o->count);
    else if (o->inner_radius > 0)
        least = (gs_clearance){o->radii.x - o->inner_radius, 2 * o->inner_radius};
    const gs_int count = gs_trace_outline(o, false, NULL);
    gs_xy *loop = GS_NEW(ctx, gs_xy, count);
    gs_trace_outline(o, false, loop);
    for (gs_int i = 0; loop && i < count; i++)
        least.outside =
            fmin(least.outside, fmin(period.x - 2 * fabs(loop[i].x),
                                     o->is_line ? INFINITY : period.y - 2 * fabs(loop[i].y)));
    return least;
}
