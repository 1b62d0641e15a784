function text = geometry_text(described, x, shape)
% 'cylinder with D = 320 nm, H = 267 nm'
parts = arrayfun(@(p) [described.names{p}, ' = ', with_unit(x(p), described.units{p})], find(~isnan(x)), ...
                 'UniformOutput', false);
text = strjoin(parts, ', ');
if ~strcmp(shape, 'default')
    text = [shape, ' with ', text];
end
end
