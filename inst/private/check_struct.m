function check_struct(value, type, name, fields)
% Checks that the argument NAME is a glsat struct of that TYPE, and still has these fields.
if ~(isstruct(value) && isscalar(value) && isfield(value, 'type') && ischar(value.type))
    error('glsat:input:type', '%s must be a glsat %s, not a %s.', name, type, class(value));
end
if ~strcmp(value.type, type)
    error('glsat:input:type', '%s must be a glsat %s, not a %s.', name, type, value.type);
end
fields = [{'version'}, fields];
present = isfield(value, fields);
if ~all(present)
    error('glsat:input:damaged', '%s has lost its field %s.', name, quoted_list(fields(~present)));
end
if ~(isnumeric(value.version) && isscalar(value.version) && value.version == 1)
    error('glsat:input:version', '%s comes from another version of glsat. Update the package.', name);
end
end
