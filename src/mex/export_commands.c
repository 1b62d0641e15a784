#include "mex/commands.h"

const gs_command gs_export_commands[] = {
    {NULL},
};
