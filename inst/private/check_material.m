function material = check_material(material)
% Checks a material that may have been edited by hand.
check_struct(material, 'material', 'The material', {'name', 'source', 'axes', 'extrapolate'});
real_array = @(x) isa(x, 'double') && isreal(x) && ismatrix(x) && ~issparse(x);
is_whole = @(d) all(structfun(real_array, d)) && numel(d.range) == 2 && size(d.n, 2) == 2 && ...
                size(d.k, 2) == 2 && isscalar(d.formula) && ismember(d.formula, double(isempty(d.n)):9);
if ~(ischar(material.name) && ischar(material.source) && any(numel(material.axes) == [1, 2]) && ...
     all(isfield(material.axes, {'range', 'formula', 'coefficients', 'n', 'k'})) && ...
     all(arrayfun(is_whole, material.axes)))
    error('glsat:input:damaged', 'The material is damaged. Make it again with glsat_material.');
end
material.extrapolate = check_value(material.extrapolate, 'Extrapolate', 'flag') == 1;
end
