#include "io/rehearsal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    bool is_finished;
    gs_context result; /* its error id is a literal, so it means the same in the parent */
} outcome;

bool gs_discard_entry(gs_context *ctx, void *host, gs_entry *entry)
{
    (void)host;
    size_t count = entry->storage != GS_GROUP;
    for (gs_int k = 0; k < entry->rank; k++)
        count *= (size_t)entry->size[k];
    const size_t bytes = entry->storage == GS_SINGLES ? 4 : entry->storage >= GS_BYTES ? 1 : 8;
    entry->real = entry->imaginary = gs_allocate(ctx, count, bytes);
    return gs_ok(ctx);
}

/* The host's handlers would save its workspace, and the library's last words would alarm the user.
 */
static _Noreturn void rehearse(gs_reader *read, const char *file, outcome *shared)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t k = 0; k < GS_COUNT(fatal); k++)
        signal(fatal[k], SIG_DFL);
    close(STDERR_FILENO);
    shared->result = (gs_context){.threads = 1, .allocations_left = -1};
    read(&shared->result, file, gs_discard_entry, NULL);
    shared->is_finished = true;
    _exit(0);
}

bool gs_rehearse_reading(gs_context *ctx, gs_reader *read, const char *file)
{
    outcome *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0)
        rehearse(read, file, shared);
    if (child < 0)
        gs_fail(ctx, "core:memory", "Cannot start a process to read '%s': %s.", file,
                strerror(errno));
    while (child > 0 && waitpid(child, NULL, WNOHANG) == 0) {
        if (!gs_carry_on(ctx))
            kill(child, SIGKILL);
        usleep(500);
    }
    if (child > 0 && !shared->is_finished)
        gs_fail(ctx, "file:damaged", "'%s' is damaged: the HDF5 library broke down on it.", file);
    else if (child > 0 && !gs_ok(&shared->result))
        gs_fail(ctx, shared->result.error_id, "%s", shared->result.message);
    if (shared != MAP_FAILED)
        munmap(shared, sizeof *shared);
    return gs_ok(ctx);
}
