function R = simulate_diamond(X, nm, harmonics)
%SIMULATE_DIAMOND  The reflectance of diamond cylinders with rows [D H P] in nm.
swept = glsat_sweep(pillar('cylinder', 'Diameter', 300), 1e-9 * nm, 'Sampling', 'list', 'Diameter', 1e-9 * X(:, 1), ...
                    'Height', 1e-9 * X(:, 2), 'Period', 1e-9 * X(:, 3), 'Output', 'R', 'Harmonics', harmonics, ...
                    'Verbose', false);
R = swept.Y;
end
