#include "data/interpolate.h"

#include "base/lapack.h"
#include "base/pool.h"

#include <math.h>
#include <string.h>

/* With this many, the errors on the benchmark sets are those of a fit through every point. */
enum { NEIGHBOURS = 128 };

typedef struct {
    gs_int *near;
    double *distance, *system, *weights, *sum;
    gs_blas_int *pivots;
} workspace;

typedef struct {
    gs_points points, queries;
    gs_values values;
    gs_int neighbours;
    float *result;
    workspace *spaces;
} job;

/* Finds the weights of the neighbours' values. The small diagonal terms keep the system regular
 * when points repeat or lie in a plane. */
static void find_weights(const job *j, const workspace *w, const double *query)
{
    const gs_int k = j->neighbours, dimensions = j->points.dimensions, n = k + 1 + dimensions;
    const double reach = sqrt(w->distance[k - 1]) + 1e-30, tiny = 1e-11;
    memset(w->system, 0, (size_t)(n * n) * sizeof *w->system);
    memset(w->weights, 0, (size_t)n * sizeof *w->weights);
    for (gs_int a = 0; a < k; a++) {
        const double *x = j->points.x + w->near[a] * dimensions;
        for (gs_int b = 0; b < a; b++) {
            const double r =
                sqrt(gs_squared_distance(x, j->points.x + w->near[b] * dimensions, dimensions)) /
                reach;
            w->system[a * n + b] = w->system[b * n + a] = r * r * r;
        }
        w->system[a * n + a] = tiny;
        w->system[a * n + k] = w->system[k * n + a] = 1;
        /* About the nearest point, so that a direction without spread drops out. */
        for (gs_int d = 0; d < dimensions; d++)
            w->system[a * n + k + 1 + d] = w->system[(k + 1 + d) * n + a] =
                (x[d] - j->points.x[w->near[0] * dimensions + d]) / reach;
        w->weights[a] = pow(sqrt(w->distance[a]) / reach, 3);
    }
    w->weights[k] = 1;
    for (gs_int d = 0; d < dimensions; d++) {
        w->system[(k + 1 + d) * (n + 1)] = -tiny;
        w->weights[k + 1 + d] = (query[d] - j->points.x[w->near[0] * dimensions + d]) / reach;
    }
    if (!gs_solve(n, w->system, 1, w->weights, w->pivots))
        for (gs_int a = 0; a < k; a++)
            w->weights[a] = a == 0;
}

/* sum += weight * plane, bridging missing points along the axis. */
static void add_plane(double weight, const float *plane, gs_int length, double *sum)
{
    for (gs_int i = 0; i < length;) {
        gs_int next = i;
        while (next < length && isnan(plane[next]))
            next++;
        if (next == i) {
            sum[i] += weight * plane[i];
            i++;
            continue;
        }
        if (i == 0 && next == length)
            return;
        const double before = plane[i > 0 ? i - 1 : next],
                     after = next < length ? plane[next] : before;
        for (const gs_int start = i - 1; i < next; i++)
            sum[i] +=
                weight * (before + (after - before) * (double)(i - start) / (double)(next - start));
    }
}

static void interpolate_one(void *shared, gs_int index, int worker)
{
    const job *j = shared;
    const workspace *w = &j->spaces[worker];
    const gs_int length = j->values.length, width = j->values.planes * length;
    const double *query = j->queries.x + index * j->queries.dimensions;
    gs_nearest(j->points, query, j->neighbours, w->near, w->distance);
    find_weights(j, w, query);
    memset(w->sum, 0, (size_t)width * sizeof *w->sum);
    for (gs_int a = 0; a < j->neighbours; a++) {
        const float *row = j->values.table + j->values.rows[w->near[a]] * width;
        for (gs_int at = 0; at < width; at += length)
            add_plane(w->weights[a], row + at, length, w->sum + at);
    }
    for (gs_int i = 0; i < width; i++)
        j->result[index * width + i] = (float)w->sum[i];
}

bool gs_interpolate(gs_context *ctx, gs_points points, gs_values values, gs_points queries,
                    float *result)
{
    const int workers = gs_workers(ctx, queries.count);
    job j = {points, queries,
             values, GS_MIN(points.count, NEIGHBOURS + points.dimensions),
             result, GS_NEW(ctx, workspace, workers)};
    const gs_int n = j.neighbours + 1 + points.dimensions;
    for (int worker = 0; gs_ok(ctx) && worker < workers; worker++)
        j.spaces[worker] = (workspace){GS_NEW(ctx, gs_int, n),
                                       GS_NEW(ctx, double, n),
                                       GS_NEW(ctx, double, n *n),
                                       GS_NEW(ctx, double, n),
                                       GS_NEW(ctx, double, values.planes *values.length),
                                       GS_NEW(ctx, gs_blas_int, n)};
    return gs_ok(ctx) && gs_parallel(ctx, queries.count, interpolate_one, &j);
}
