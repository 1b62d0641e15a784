function [entry, names, factors] = atom_mapping(described, shape, used)
% What the parameters of one SHAPE of a data set, model or design mean. ENTRY has its atom and
% light, and a row x with 0 for NaN sets the atom's NAMES to x * FACTORS, in metres and degrees.
% USED marks the columns that matter; one that the atom cannot follow is an error.
entry = described.atoms(strcmp({described.atoms.shape}, shape));
if isempty(entry)
    error('glsat:data:atom', ['The data do not say what outline the parameters of the shape ''%s'' ', ...
          'mean. Give glsat_dataset an ''Atom'' and, unless they are named like its sizes, a ''Map''.'], shape);
end
entry.atom = check_atom(entry.atom);
own = variable_parameters(entry.atom);
map = entry.map;
if ~(iscell(map) && size(map, 2) == 3 && iscellstr(map(:, 1:2)) && all(ismember(map(:, 2), described.names)))
    error('glsat:data:atom', 'The atom''s Map no longer fits the parameters %s. Were they renamed?', ...
          quoted_list(described.names));
end
for p = find(used & ~ismember(described.names, map(:, 2)))
    name = own(strcmpi(described.names{p}, own));
    if isempty(name)
        error('glsat:data:atom', ['The parameter ''%s'' is none of the atom''s (%s). Say what it means ', ...
              'with glsat_dataset''s ''Map''.'], described.names{p}, quoted_list(own));
    end
    map(end + 1, :) = [name, described.names(p), {1}]; %#ok<AGROW>
end
[names, ~, target] = unique(map(:, 1)');
factors = zeros(numel(described.names), numel(names));
for k = 1:size(map, 1)
    p = find(strcmp(map{k, 2}, described.names));
    factors(p, target(k)) = factors(p, target(k)) + map{k, 3} * unit_size(described, p, map{k, 1});
end
end

function factor = unit_size(described, p, meaning)
unit = described.units{p};
factor = metres_per(unit);
if ismember(meaning, {'Rotation', 'SidewallAngle'})
    factor = 1 + (180 / pi - 1) * strncmpi(unit, 'rad', 3);
elseif strcmp(meaning, 'Scale')
    factor = 1;
elseif isnan(factor)
    error('glsat:data:units', ['The parameter ''%s'' is a length, but its unit is ''%s''. Give ', ...
          'glsat_dataset ''Units'', such as ''nm'' or ''m''.'], described.names{p}, unit);
end
end
