function [atom, light] = atom_at(described, x, shape)
% The checked atom that one row X of a data set, model or design stands for, and its light.
[entry, names, factors] = atom_mapping(described, shape, ~isnan(x));
atom = check_atom(set_parameters(entry.atom, names, zero_absent(x) * factors));
light = entry.light;
end
