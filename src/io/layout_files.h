/* Files that list the sites of a surface. Lengths are in metres. */
#ifndef GS_LAYOUT_FILES_H
#define GS_LAYOUT_FILES_H

#include "geometry/sites.h"

typedef struct {
    const gs_xy *points;
    gs_int count;
} gs_polygon;

enum { GS_MOST_GDS_POINTS = 8190 };

/* GDSII, with a structure for each cell's polygon and a reference to it at each site. */
bool gs_write_gds(gs_context *ctx, const char *file, const gs_sites *sites, const gs_polygon *cells,
                  gs_int cell_count, int layer);

/* The header, then "x,y" and its cell's text for each site. */
bool gs_write_site_list(gs_context *ctx, const char *file, const gs_sites *sites,
                        const char *header, const char *const *cell_texts);

#endif
