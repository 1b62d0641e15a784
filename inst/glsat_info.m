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
    case 'atom'
        print_atom(value);
    case 'material'
        print_material(value);
    case 'simulation'
        print_simulation(value);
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
if isfield(data, 'sweep')
    fprintf('  Simulated with %s; %d impossible cells skipped.\n', accuracy_text(data.sweep), data.sweep.skipped);
    if data.sweep.shard(2) > 1 || numel(data.sweep.rows) < data.sweep.planned
        fprintf('  Shard %d of %d, with %d of its %d rows.\n', data.sweep.shard, numel(data.sweep.rows), data.sweep.planned);
    end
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

function print_atom(atom)
nm = @(metres) [strjoin(arrayfun(@(x) sprintf('%g', 1e9 * x), metres, 'UniformOutput', false), ' x '), ' nm'];
forms = {'of', 'hole in'};
fprintf('Atom: %s %s %s, on %s under %s\n', atom.shape, forms{1 + atom.Hole}, atom.Material.name, ...
        atom.Substrate.name, atom.Cover.name);
for name = [setdiff(atom_parameters(atom.shape), {'Scale'}, 'stable'), {'Height', 'Period'}]
    if ~isempty(atom.(name{1}))
        fprintf('  %s: %s\n', name{1}, nm(atom.(name{1})));
    end
end
if atom.Rotation ~= 0 || atom.SidewallAngle ~= 90
    fprintf('  Rotation: %g degrees; walls at %g degrees\n', atom.Rotation, atom.SidewallAngle);
end
for side = {'Above', 'Below'}
    for film = atom.(side{1})'
        fprintf('  %s: %s of %s\n', side{1}, nm(film{2}), film{1}.name);
    end
end
end

function print_material(material)
forms = {'isotropic', 'uniaxial'};
range = material_range(material);
fprintf('Material: %s, %s, from %g to %g nm\n', material.name, forms{numel(material.axes)}, 1e9 * range);
if ~isempty(material.source)
    fprintf('  Source: %s\n', material.source);
end
end

function print_simulation(out)
fprintf('Simulation: %d wavelengths from %g to %g nm, with %s\n', numel(out.wavelength), ...
        1e9 * min(out.wavelength), 1e9 * max(out.wavelength), accuracy_text(out));
fprintf('  R from %.4f to %.4f; T from %.4f to %.4f\n', min(out.R), max(out.R), min(out.T), max(out.T));
end
