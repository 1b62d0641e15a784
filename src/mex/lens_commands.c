#include "mex/commands.h"

const gs_command gs_lens_commands[] = {
    {NULL},
};
