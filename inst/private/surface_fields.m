function t = surface_fields(surface, wavelength, source, threads)
% The amplitudes of a surface's cells: its own, or as another SOURCE has those geometries.
cells = surface.cells;
if ~isempty(source)
    source = check_source(source);
    channel = 1;
    if ~isscalar(source.channels)
        channel = channel_number(source, cells.channels{1});
    end
    cells = one_channel(as_source_has_them(cells, source, threads), channel);
end
t = cell_fields(cells, wavelength);
if any(isnan(t(:)))
    error('glsat:lens:wavelength', 'Some of the cells have no value (NaN) at these wavelengths.');
end
end

function cells = as_source_has_them(cells, source, threads)
% A data set is interpolated between its geometries, which leaves its own as they are.
if strcmp(source.type, 'dataset')
    [shapes, shape] = read_labels(source.shape, size(source.X, 1));
    options = training_options({}, source);
    [source.network, source.shapes] = deal(design_network(source, shape, options), shapes);
end
for field = {'kind', 'axis_unit', 'quantity', 'convention', 'channels'}
    cells.(field{1}) = source.(field{1});
end
[X, own] = align_to_model(source, cells, 'The Source and the surface');
range = source.network.inputs(1:2, :, own);
slack = 1e-6 * max(abs(X), [], 1);
if any(any(X < permute(range(1, :, :), [3, 2, 1]) - slack | X > permute(range(2, :, :), [3, 2, 1]) + slack))
    warning('glsat:model:outsideRange', 'Some of the surface''s cells lie outside the Source''s range.');
end
if strcmp(source.type, 'model')
    cells = predicted_set(source, X, own, threads);
else
    known = struct('X', source.X, 'shape', shape, 'targets', encode_targets(source.network, source.Y));
    cells.Y = interpolate_spectra(source.network, known, (1:numel(shape))', X, own, threads);
    cells.axis = source.axis;
end
end
