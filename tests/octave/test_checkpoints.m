function tests = test_checkpoints()
tests = localfunctions();
end

function a_stopped_run_resumes_to_the_same_model()
make = 'resonator_set(scattered(60, 2), ''real'')';
data = eval(make);
how = {'Epochs', 300, 'Validation', 'auto'};
unbroken = quick_train(data, how{:});
signals = SIG();
for signal = [signals.KILL, signals.INT]
    file = sprintf('run%d.h5', signal);
    process = start_octave(sprintf(['quick_train(%s, ''Epochs'', 300, ''Validation'', ''auto'', ', ...
                                    '''Checkpoint'', ''%s'', ''CheckpointEvery'', 0);'], make, file));
    wait_until(@() isfile(file) && isfield(getfield(glsat_load(file), 'training'), 'state'));
    kill(process, signal);
    waitpid(process);
    saved = glsat_load(file);
    assert(isfield(saved.training, 'state') && all(isfinite(glsat_predict(saved, [0.5, 0.5]))));
    if signal == signals.KILL
        resumed = glsat_train(data, 'Resume', file, 'Verbose', false);
    else
        resumed = quick_train(data, how{:}, 'Checkpoint', file);
    end
    assert(isequaln(resumed, unbroken) && isequaln(glsat_load(file), unbroken));
end
end

function never_writes_over_other_work()
data = resonator_set(scattered(20, 1), 'real');
model = quick_train(data, 'Epochs', 3, 'Checkpoint', 'run.h5');
assert_error(@() quick_train(data, 'Epochs', 4, 'Checkpoint', 'run.h5'), 'train:checkpoint', 'other options');
assert_error(@() glsat_train(glsat_subset(data, 1:19), 'Resume', 'run.h5'), 'train:checkpoint', 'these data');
assert(isequaln(glsat_load('run.h5'), model));
glsat_save('data.h5', data);
assert_error(@() quick_train(data, 'Checkpoint', 'data.h5'), 'train:checkpoint');
assert_error(@() quick_train(data, 'Checkpoint', fullfile('nowhere', 'run.h5')), 'file:write');
assert_error(@() glsat_train(data, 'Resume', 'absent.h5'), 'file:missing');
end
