#!/bin/sh
# One shard of a sweep per task. Submit it from this folder, with the array counting from 1:
#   sbatch --export=ALL,GLSAT=/path/to/glsat sweep.sbatch
# A task that is stopped takes up from its file when it is submitted again. At the end, in Octave:
#   data = glsat_merge('shard-*.h5');
#SBATCH --job-name=glsat-sweep
#SBATCH --array=1-4
#SBATCH --cpus-per-task=1
#SBATCH --time=01:00:00
#SBATCH --requeue

# Set SHARDS when you submit only some of the tasks again, as in --array=3.
export SHARDS="${SHARDS:-$SLURM_ARRAY_TASK_COUNT}"
exec octave-cli --no-history --quiet --path "${GLSAT:?Set GLSAT to the folder of the package}/inst" sweep_shard.m
