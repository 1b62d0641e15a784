function glsat_info(value)
%GLSAT_INFO  Prints a short summary of any glsat struct.
%   glsat_info(value)
%
%   Example
%     glsat_info(glsat_example('diamond'))
%
%   See also GLSAT_PLOT.
need_arguments(nargin, 1, 'glsat_info(value)');
value = check_any(value);
switch value.type
    case 'dataset'
        print_dataset(value);
    case 'model'
        print_model(value);
    case 'report'
        print_report(value);
end
end

function print_dataset(data)
fprintf('Data set: %d samples\n', size(data.X, 1));
[shapes, shape] = read_labels(data.shape, size(data.X, 1));
print_description(data, shapes, shape);
missing = nnz(isnan(data.Y));
if missing > 0
    fprintf('  %d spectral points are missing.\n', missing);
end
end

function print_model(model)
options = model.training.options;
[weights, members] = size(model.network.weights);
fprintf('Model: %s preset, %s head, %d weights', options.Preset, options.Head, weights);
if members > 1
    fprintf(' in each of %d networks', members);
end
fprintf('\n');
print_description(model, model.shapes, model.shape);
if isfield(model.training, 'report')
    print_training_report(model);
else
    fprintf('  This is a checkpoint: finish it with glsat_train(data, ''Resume'', file).\n');
end
end

function print_description(s, shapes, shape)
fprintf('  Spectra: %s, at %d points from %g to %s\n', strtrim([s.kind, ' ', s.quantity]), ...
        numel(s.axis), s.axis(1), with_unit(s.axis(end), s.axis_unit));
if numel(s.channels) > 1
    fprintf('  Channels: %s\n', strjoin(s.channels, ', '));
end
if ~strcmp(s.kind, 'real')
    times = struct('physics', 'exp(-iwt)', 'engineering', 'exp(+jwt)');
    fprintf('  Time convention: %s\n', times.(s.convention));
end
for k = 1:numel(shapes)
    own = s.X(shape == k, :);
    if ~isequal(shapes, {'default'})
        fprintf('  Shape %s: %d samples\n', shapes{k}, size(own, 1));
    end
    for p = find(~all(isnan(own), 1))
        fprintf('    %s: %g to %s, %d values\n', s.names{p}, min(own(:, p)), ...
                with_unit(max(own(:, p)), s.units{p}), numel(unique(own(:, p))));
    end
end
end

function print_report(report)
unit = error_unit(report);
fprintf('Errors on %d samples: mean %.3g%s, root mean square %.3g%s, largest %.3g%s\n', ...
        numel(report.by_sample), report.mae, unit, report.rmse, unit, report.max, unit);
if ~isnan(report.interpolation_mae)
    fprintf('  Interpolation: mean %.3g%s\n', report.interpolation_mae, unit);
end
print_means('Shape', report.shapes, report.by_shape);
print_means('Channel', report.channels, report.by_channel);
if report.missing > 0
    fprintf('  %d missing points were left out.\n', report.missing);
end
if report.seen > 0
    fprintf('  The model was trained on %d of these samples, so they do not test it.\n', report.seen);
end
end

function print_means(what, names, means)
for k = 1:numel(names) * (numel(names) > 1)
    fprintf('  %s %s: mean %.3g\n', what, names{k}, means(k));
end
end
