#include "io/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(gs_context *ctx, const char *file, int error)
{
    return gs_fail(ctx, "file:write", "Cannot write '%s': %s.", file, strerror(error));
}

bool gs_begin_replacement(gs_context *ctx, const char *file, double bytes, gs_replacement *r)
{
    const size_t room = PATH_MAX + strlen(file) + 64;
    char *resolved = GS_NEW(ctx, char, room), *temporary = GS_NEW(ctx, char, room);
    if (!gs_ok(ctx))
        return false;
    /* Through a link, it is the file behind it that gets replaced. */
    *r = (gs_replacement){realpath(file, resolved) ? resolved : file, temporary, -1};
    struct stat old;
    const bool exists = stat(r->target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return gs_fail(ctx, "file:write", "Cannot write '%s': it is not a plain file.", file);
    if (exists && access(r->target, W_OK) != 0)
        return cannot_write(ctx, file, errno);

    for (int attempt = 0; r->descriptor < 0; attempt++) {
        snprintf(temporary, room, "%s.%ld-%d.part", r->target, (long)getpid(), attempt);
        r->descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (r->descriptor < 0 && errno != EEXIST)
            return cannot_write(ctx, file, errno);
    }
    if (exists)
        fchmod(r->descriptor, old.st_mode & 0777);
    /* HDF5 cannot close a file after a failed write, so a full disk has to be found first. */
    const int error = posix_fallocate(r->descriptor, 0, (off_t)bytes + 1);
    if (error == ENOSPC || error == EFBIG || error == EDQUOT)
        cannot_write(ctx, file, error);
    else if (ftruncate(r->descriptor, 0) != 0)
        cannot_write(ctx, file, errno);
    return gs_ok(ctx) || gs_end_replacement(ctx, r);
}

void gs_abandon_replacement(const gs_replacement *r)
{
    close(r->descriptor);
    unlink(r->temporary);
}

bool gs_end_replacement(gs_context *ctx, const gs_replacement *r)
{
    if (gs_ok(ctx) && (fsync(r->descriptor) != 0 || rename(r->temporary, r->target) != 0))
        cannot_write(ctx, r->target, errno);
    if (gs_ok(ctx))
        close(r->descriptor);
    else
        gs_abandon_replacement(r);
    return gs_ok(ctx);
}

void gs_write_bytes(gs_context *ctx, const gs_replacement *r, const char *bytes, gs_int count)
{
    for (gs_int done = 0, written; done < count && gs_carry_on(ctx); done += written) {
        written = write(r->descriptor, bytes + done, (size_t)(count - done));
        if (written < 0)
            cannot_write(ctx, r->target, errno);
    }
}

bool gs_replace_with(gs_context *ctx, const char *file, const char *bytes, gs_int count)
{
    gs_replacement r;
    if (!gs_begin_replacement(ctx, file, (double)count, &r))
        return false;
    gs_write_bytes(ctx, &r, bytes, count);
    return gs_end_replacement(ctx, &r);
}
