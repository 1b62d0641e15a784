function [mae, by_shape] = interpolation_error(model, baseline, data, threads)
% The error on DATA of interpolating the BASELINE set, in the model's scaling.
[known.X, known.shape, Y] = align_to_model(model, baseline, 'The model and the Baseline');
known.targets = encode_targets(model.network, Y);
[X, shape, Y] = align_to_model(model, data, 'The Baseline and the test set');
summary = zeros(size(X, 1), 3);
for block = row_blocks(size(X, 1), size(known.targets, 1))
    rows = block{1};
    guess = interpolate_spectra(model.network, known, (1:size(known.X, 1))', X(rows, :), shape(rows), threads);
    summary(rows, :) = error_summary(spectral_errors(guess, Y(rows, :, :), model.kind), shape(rows));
end
[mae, by_shape] = summary_mae(summary, numel(model.shapes));
end
