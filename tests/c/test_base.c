#include "check.h"

#include "base/pool.h"

#include <stdint.h>
#include <string.h>

static void count_visit(void *shared, gs_int index, int worker)
{
    int *visits = shared;
    visits[index] += 1 + 1000 * (worker >= visits[-1]);
}

TEST(the_pool_runs_each_task_once_on_an_allowed_worker)
{
    int storage[41], *visits = storage + 1;
    for (int round = 0; round < 2000; round++) {
        const gs_int count = round % 40;
        memset(storage, 0, sizeof storage);
        visits[-1] = gs_workers(ctx, count);
        CHECK(gs_parallel(ctx, count, count_visit, visits));
        for (gs_int i = 0; i < 40; i++)
            CHECK(visits[i] == (i < count));
    }
}

static bool always(void)
{
    return true;
}

TEST(cancelling_stops_the_work)
{
    gs_context own;
    int storage[5] = {1};
    gs_context_open(&own, 1);
    own.cancelled = always;
    CHECK(!gs_parallel(&own, 4, count_visit, storage + 1));
    CHECK(storage[1] == 0 && strcmp(own.error_id, "core:interrupted") == 0);
    gs_context_close(&own);
}

TEST(an_impossible_allocation_is_an_error)
{
    gs_context own;
    gs_context_open(&own, 1);
    CHECK((uintptr_t)GS_NEW(&own, char, 3) % 64 == 0);
    CHECK(GS_NEW(&own, double, -1) == NULL && strcmp(own.error_id, "core:memory") == 0);
    gs_context_close(&own);
}

TEST(closing_restores_denormals)
{
    volatile float tiny = 1e-30F;
    const int threads = ctx->threads;
    gs_context_close(ctx);
    CHECK(tiny * 1e-10F > 0);
    gs_context_open(ctx, threads);
}
