function s = check_description(s, parameters, points, channels)
% Checks the description_fields of a data set or model against the sizes of its numbers.
s.names = one_each(s.names, 'Names', parameters, 'columns in X');
s.units = one_each(s.units, 'Units', parameters, 'columns in X');
s.channels = one_each(s.channels, 'Channels', channels, 'channels in Y');
if any(cellfun('isempty', s.names)) || numel(unique(s.names)) < parameters
    error('glsat:data:names', 'Each parameter needs a name of its own, but Names is %s.', ...
          quoted_list(s.names));
end
s.axis = check_value(s.axis, 'Axis', 'vector');
if numel(s.axis) ~= points
    error('glsat:data:size', 'Axis has %d points, but the spectra have %d.', numel(s.axis), points);
end
if ~(all(diff(s.axis) > 0) || all(diff(s.axis) < 0))
    error('glsat:data:axis', ['Axis must rise or fall throughout, with no repeats. Sort it, ', ...
                              'and the columns of Y with it.']);
end
s.axis_unit = check_value(s.axis_unit, 'AxisUnit', 'text');
s.quantity = check_value(s.quantity, 'Quantity', 'text');
s.kind = check_value(s.kind, 'Kind', {'real', 'phase', 'complex'});
s.convention = check_value(s.convention, 'Convention', {'physics', 'engineering'});
if ~all(isfield(s.atoms, {'shape', 'atom', 'map', 'light'}))
    error('glsat:input:damaged', 'The field ''atoms'' is damaged. Was the struct edited?');
end
end

function texts = one_each(texts, name, count, things)
texts = check_value(texts, name, 'texts');
texts = texts(:)';
if numel(texts) ~= count
    error('glsat:data:size', '%s has %d entries, but there are %d %s.', ...
          name, numel(texts), count, things);
end
end
