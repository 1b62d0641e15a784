#include "mex/commands.h"

const gs_command gs_import_commands[] = {
    {NULL},
};
