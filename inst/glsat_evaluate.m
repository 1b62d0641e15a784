function report = glsat_evaluate(model, data, varargin)
%GLSAT_EVALUATE  A model's errors on a data set.
%   report = glsat_evaluate(model, testdata)
%   report = glsat_evaluate(model, testdata, 'Baseline', traindata)
%
%   Errors are absolute, in the units of Y: wrapped for phases, and the modulus of the difference
%   for complex spectra. Missing points are left out. Parameters are matched by name, and the
%   test set may have another axis within the trained range.
%
%   Options
%     'Baseline'  A data set to interpolate, for comparison; usually the training data.
%     'Threads'   Default: every core.
%
%   Fields of the report
%     mae, rmse, max     Over all points.
%     by_sample          N x 1 mean errors.
%     by_wavelength      1 x T mean errors, at report.axis.
%     by_shape           Mean errors, for report.shapes.
%     by_channel         1 x C mean errors.
%     missing            The number of points left out.
%     seen               The number of rows that the model was trained on, which test nothing.
%     interpolation_mae  With 'Baseline'; otherwise NaN.
%
%   Example
%     [data, parts] = glsat_example('diamond');
%     model = glsat_train(parts.train, 'Epochs', 10, 'Verbose', false);
%     report = glsat_evaluate(model, parts.test, 'Baseline', parts.train);
%     glsat_info(report)
%
%   See also GLSAT_TRAIN, GLSAT_PLOT, GLSAT_INFO.
need_arguments(nargin, 2, 'glsat_evaluate(model, testdata)');
options = parse_options(varargin, {'Baseline', [], 'any'; 'Threads', 0, 'whole'});
model = check_model(model);
data = check_dataset(data, 'The test set');
[X, shape] = align_to_model(model, data, 'The model and the test set');
axis = data.axis;
if same_axis(model.axis, axis)
    axis = [];
end
predict = @(rows) glsat_predict(model, X(rows, :), 'Shape', model.shapes(shape(rows)), ...
                                'Axis', axis, 'Threads', options.Threads);

[rows, points, channels] = size(data.Y);
summary = zeros(rows, 3);
[sums, counts] = deal(zeros(1, points, channels));
[squares, largest] = deal(0, NaN);
for block = row_blocks(rows, points * channels)
    errors = spectral_errors(predict(block{1}), data.Y(block{1}, :, :), model.kind);
    summary(block{1}, :) = error_summary(errors, shape(block{1}));
    largest = max(largest, max(errors(:)));
    counts = counts + sum(~isnan(errors), 1);
    errors(isnan(errors)) = 0;
    sums = sums + sum(errors, 1);
    squares = squares + sum(errors(:) .^ 2);
end

report = struct('type', 'report', 'version', 1);
[report.mae, by_shape] = summary_mae(summary, numel(model.shapes));
report.rmse = sqrt(squares / sum(counts(:)));
report.max = largest;
report.by_sample = summary(:, 2) ./ summary(:, 3);
report.by_wavelength = sum(sums, 3) ./ sum(counts, 3);
report.by_shape = by_shape(unique(shape));
report.shapes = model.shapes(unique(shape));
report.by_channel = reshape(sum(sums, 2) ./ sum(counts, 2), 1, []);
report.missing = numel(data.Y) - sum(counts(:));
report.seen = nnz(ismember(geometry_keys(X, shape), geometry_keys(model.X, model.shape), 'rows'));
report.interpolation_mae = NaN;
if ~isempty(options.Baseline)
    report.interpolation_mae = interpolation_error(model, data, options);
end
for field = {'axis', 'axis_unit', 'kind', 'quantity', 'channels'}
    report.(field{1}) = data.(field{1});
end

% The median and the worst sample, for the plot.
[~, order] = sort(report.by_sample);
known = max(1, nnz(~isnan(report.by_sample)));
chosen = order([ceil(known / 2), known]);
quiet = warning('off', 'glsat:model:outsideRange');
restore = onCleanup(@() warning(quiet));
report.examples = struct('rows', chosen, 'actual', data.Y(chosen, :, :), 'predicted', predict(chosen));
end

function mae = interpolation_error(model, data, options)
baseline = check_dataset(options.Baseline, 'The Baseline');
[known.X, known.shape, Y] = align_to_model(model, baseline, 'The model and the Baseline');
known.targets = encode_targets(model.network, Y);
[X, shape, Y] = align_to_model(model, data, 'The Baseline and the test set');
summary = zeros(size(X, 1), 3);
for block = row_blocks(size(X, 1), size(known.targets, 1))
    rows = block{1};
    guess = interpolate_spectra(model.network, known, (1:size(known.X, 1))', X(rows, :), shape(rows), options.Threads);
    summary(rows, :) = error_summary(spectral_errors(guess, Y(rows, :, :), model.kind), shape(rows));
end
mae = summary_mae(summary);
end
