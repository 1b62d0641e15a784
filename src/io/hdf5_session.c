#include "io/hdf5_session.h"

#include <stdio.h>
#include <string.h>

void gs_h5_begin(gs_h5 *h5, gs_context *ctx, const char *file, const char *id, const char *format)
{
    *h5 = (gs_h5){ctx, file, id, format};
    H5Eget_auto2(H5E_DEFAULT, &h5->host_printer, &h5->host_printer_data);
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
}

void gs_h5_end(gs_h5 *h5)
{
    gs_h5_close_to(h5, 0);
    H5Eset_auto2(H5E_DEFAULT, h5->host_printer, h5->host_printer_data);
}

bool gs_h5_fail(gs_h5 *h5, const char *cause)
{
    return gs_fail(h5->ctx, h5->failure_id, h5->failure_format, h5->file, cause);
}

static herr_t report_deepest(unsigned depth, const H5E_error2_t *error, void *h5)
{
    if (depth == 0) {
        char cause[96];
        snprintf(cause, sizeof cause, "%.*s", (int)strcspn(error->desc, ":,"), error->desc);
        gs_h5_fail(h5, cause);
    }
    return 0;
}

int64_t gs_h5_check(gs_h5 *h5, int64_t result)
{
    if (result < 0) {
        H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, report_deepest, h5);
        gs_h5_fail(h5, "HDF5 gave no reason");
    }
    return result;
}

hid_t gs_h5_own(gs_h5 *h5, hid_t handle)
{
    if (gs_h5_check(h5, handle) < 0)
        return handle;
    if (h5->open == GS_MOST_HANDLES) {
        H5Idec_ref(handle);
        gs_h5_fail(h5, "it is nested too deeply");
        return H5I_INVALID_HID;
    }
    return h5->handles[h5->open++] = handle;
}

void gs_h5_close_to(gs_h5 *h5, int open)
{
    while (h5->open > open)
        gs_h5_check(h5, H5Idec_ref(h5->handles[--h5->open]));
}

hid_t gs_h5_string_type(gs_h5 *h5, size_t bytes)
{
    const hid_t type = gs_h5_own(h5, H5Tcopy(H5T_C_S1));
    gs_h5_check(h5, H5Tset_size(type, bytes));
    gs_h5_check(h5, H5Tset_strpad(type, H5T_STR_NULLPAD));
    gs_h5_check(h5, H5Tset_cset(type, H5T_CSET_UTF8));
    return type;
}

hid_t gs_h5_type(gs_h5 *h5, const gs_entry *entry)
{
    if (entry->storage == GS_TEXT)
        return gs_h5_string_type(h5, (size_t)entry->size[0]);
    const hid_t plain = entry->storage == GS_DOUBLES    ? H5T_NATIVE_DOUBLE
                        : entry->storage == GS_SINGLES  ? H5T_NATIVE_FLOAT
                        : entry->storage == GS_INTEGERS ? H5T_NATIVE_INT64
                                                        : H5T_NATIVE_UINT8;
    if (!entry->is_complex)
        return plain;
    const size_t bytes = H5Tget_size(plain);
    const hid_t pair = gs_h5_own(h5, H5Tcreate(H5T_COMPOUND, 2 * bytes));
    gs_h5_check(h5, H5Tinsert(pair, "r", 0, plain));
    gs_h5_check(h5, H5Tinsert(pair, "i", bytes, plain));
    return pair;
}

/* Between the host's two arrays and the file's pairs. */
static void interleave(const gs_entry *entry, size_t bytes, size_t first, size_t count, char *pairs,
                       bool to_pairs)
{
    char *const parts[2] = {entry->real, entry->imaginary};
    for (size_t i = 0; i < 2 * count; i++) {
        char *split = parts[i % 2] + (first + i / 2) * bytes, *paired = pairs + i * bytes;
        memcpy(to_pairs ? paired : split, to_pairs ? split : paired, bytes);
    }
}

/* In slabs of the slowest dimension, so that Ctrl-C is heard and pairs need little room. */
bool gs_h5_transfer(gs_h5 *h5, hid_t dataset, const gs_entry *entry, bool writing)
{
    enum { SLAB_BYTES = 1 << 24 };
    const hid_t type = gs_h5_type(h5, entry), space = gs_h5_own(h5, H5Dget_space(dataset));
    hsize_t size[H5S_MAX_RANK] = {1}, start[H5S_MAX_RANK] = {0};
    const int rank = (int)gs_h5_check(h5, H5Sget_simple_extent_dims(space, size, NULL));
    const size_t total = (size_t)H5Sget_simple_extent_npoints(space), bytes = H5Tget_size(type);
    if (!gs_ok(h5->ctx) || total == 0)
        return gs_ok(h5->ctx);
    const size_t slices = size[0], per_slice = total / slices;
    const size_t step = GS_MIN(slices, GS_MAX(1, SLAB_BYTES / (per_slice * bytes)));
    const gs_block *mark = h5->ctx->blocks;
    char *pairs = entry->is_complex ? gs_allocate(h5->ctx, step * per_slice, bytes) : NULL;
    for (const int open = h5->open; start[0] < slices && gs_carry_on(h5->ctx); start[0] += step) {
        size[0] = GS_MIN(step, slices - start[0]);
        const size_t first = start[0] * per_slice, count = size[0] * per_slice;
        const hid_t slab = gs_h5_own(h5, H5Screate_simple(rank, size, NULL));
        void *data = pairs ? pairs : (char *)entry->real + first * bytes;
        if (rank > 0)
            gs_h5_check(h5, H5Sselect_hyperslab(space, H5S_SELECT_SET, start, NULL, size, NULL));
        if (pairs && writing)
            interleave(entry, bytes / 2, first, count, pairs, true);
        gs_h5_check(h5, writing ? H5Dwrite(dataset, type, slab, space, H5P_DEFAULT, data)
                                : H5Dread(dataset, type, slab, space, H5P_DEFAULT, data));
        if (pairs && !writing)
            interleave(entry, bytes / 2, first, count, pairs, false);
        gs_h5_close_to(h5, open);
    }
    gs_release(h5->ctx, mark);
    return gs_ok(h5->ctx);
}
