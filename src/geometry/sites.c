#include "geometry/sites.h"

#include <math.h>

gs_int gs_number_rings(gs_context *ctx, double radius, int32_t *map, double **radii, double **sites)
{
    const gs_int n = (gs_int)radius, largest = (gs_int)(radius * radius);
    int32_t *ring = GS_NEW(ctx, int32_t, largest + 1), count = 0; /* by the squared radius */
    for (gs_int i = 0; ring && i <= n; i++)
        for (gs_int j = 0; j <= i && i * i + j * j <= largest; j++)
            ring[i * i + j * j] = 1;
    for (gs_int k = 0; ring && k <= largest; k++)
        ring[k] = ring[k] ? ++count : 0;
    *radii = GS_NEW(ctx, double, count);
    *sites = GS_NEW(ctx, double, count);
    for (gs_int j = -n; ring && j <= n && gs_carry_on(ctx); j++)
        for (gs_int i = -n; i <= n; i++, map++)
            if (i * i + j * j <= largest) {
                *map = ring[i * i + j * j];
                (*radii)[*map - 1] = sqrt((double)(i * i + j * j));
                (*sites)[*map - 1]++;
            }
    return gs_ok(ctx) ? count : 0;
}
