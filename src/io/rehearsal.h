/* A damaged file can crash the HDF5 library, even one with checksums. */
#ifndef GS_REHEARSAL_H
#define GS_REHEARSAL_H

#include "io/store.h"

/* Reads the file in a child process, and throws the contents away. Fails if the child died. */
bool gs_rehearse_reading(gs_context *ctx, gs_reader *read, const char *file);

/* A receiver that only makes room. */
gs_receiver gs_discard_entry;

#endif
