function baseline = judge_interpolation(job, network, stages, threads)
% The error_summary of plain interpolation, and of guessing the mean spectrum, on the rows that
% will judge the model.
baseline = struct('interpolation', [], 'mean', []);
for stage = stages([stages.is_judged] & [stages.member] <= 1)
    held = held_rows(job, stage);
    guess = interpolate_spectra(network, job, stage.rows, held.X, held.shape, threads);
    baseline.interpolation = [baseline.interpolation
                              error_summary(spectral_errors(guess, held.Y, job.kind), held.shape)];
    some = stage.rows(1:ceil(end / 2000):end);
    guess = repmat(glsat_core('decode', network, known_mean(job.targets(:, some), 2)), size(held.X, 1), 1);
    baseline.mean = [baseline.mean; error_summary(spectral_errors(guess, held.Y, job.kind), held.shape)];
end
end
