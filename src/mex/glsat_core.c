/* The numerical MEX file. */
#include "mex/commands.h"

static const gs_command commands[] = {
    {"predict", gs_predict_command, 2},       {"jacobian", gs_jacobian_command, 2},
    {"size_names", gs_size_names_command, 0}, {"sizes", gs_sizes_command, 1},
    {"initialise", gs_initialise_command, 2}, {"encode", gs_encode_command, 2},
    {"decode", gs_decode_command, 2},         {"train", gs_train_command, 9},
    {"stratify", gs_stratify_command, 3},     {"interpolate", gs_interpolate_command, 5},
    {"errors", gs_errors_command, 3},         {"simulate", gs_simulate_command, 2},
    {"check_cell", gs_check_cell_command, 1}, {"sample", gs_sample_command, 4},
    {"digest", gs_digest_command, 1},         {"turning", gs_turning_command, 1},
};

GS_EXPORTED void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[])
{
    gs_dispatch(commands, GS_COUNT(commands), nlhs, plhs, nrhs, prhs);
}
