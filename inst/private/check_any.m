function value = check_any(value)
% Checks a glsat struct of any type.
if ~(isstruct(value) && isscalar(value) && isfield(value, 'type') && ischar(value.type))
    error('glsat:input:type', 'Expected a struct from a glsat function, not this %s.', class(value));
end
switch value.type
    case 'dataset'
        value = check_dataset(value, 'The data set');
    case 'model'
        value = check_model(value);
    case 'report'
        check_struct(value, 'report', 'The report', {'mae', 'rmse', 'max', 'by_sample', ...
                     'by_wavelength', 'by_shape', 'by_channel', 'shapes', 'missing', 'seen', 'axis', ...
                     'axis_unit', 'kind', 'quantity', 'channels', 'interpolation_mae', 'examples'});
    case 'atom'
        value = check_atom(value);
    case 'material'
        value = check_material(value);
    case 'simulation'
        check_struct(value, 'simulation', 'The simulation', {'wavelength', 'R', 'T', 'r', 't', 'harmonics', 'error'});
    otherwise
        error('glsat:input:type', 'glsat has no struct of type ''%s''.', value.type);
end
end
