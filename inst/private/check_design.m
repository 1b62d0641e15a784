function design = check_design(design)
check_struct(design, 'design', 'The design', [{'x', 'shape', 'spectrum', 'feasible', 'message', 'bands', 'misfit', ...
             'yield', 'alternatives', 'verification', 'goal', 'channel'}, description_fields()]);
if ~(isa(design.x, 'double') && ~issparse(design.x) && isreal(design.x) && isrow(design.x) && ...
     isnumeric(design.spectrum) && ...
     isscalar(design.goal) && all(isfield(design.goal, {'axis', 'lines', 'target', 'reading', 'channel', 'level'})))
    error('glsat:input:damaged', 'The design is damaged. Was it edited?');
end
design = check_description(design, numel(design.x), size(design.spectrum, 2), size(design.spectrum, 3));
design.shape = check_value(design.shape, 'The design''s shape', 'text');
end
