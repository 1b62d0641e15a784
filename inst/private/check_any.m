function value = check_any(value)
% Checks a glsat struct of any type. Each type has a check_, a print_ and a plot_ function here.
if ~(isstruct(value) && isscalar(value) && isfield(value, 'type') && ischar(value.type))
    error('glsat:input:type', 'Expected a struct from a glsat function, not this %s.', class(value));
end
types = {'dataset', 'model', 'report', 'atom', 'material', 'simulation', 'inverse', 'design', ...
         'robustness', 'limits', 'lens', 'layout', 'focus', 'search', 'comparison', 'explanation'};
if ~any(strcmp(value.type, types))
    error('glsat:input:type', 'glsat has no struct of type ''%s''.', value.type);
end
value = feval(['check_', value.type], value);
end
