function solver_speed()
%SOLVER_SPEED  The solver's time per wavelength, against its own general path, and a whole sweep.
%   Each case runs at the lowest order from which the error in t stays under 1e-2.
cases = reference_cases();
for c = cases(ismember({cases.name}, {'cyl_tio2', 'square'}))
    orders = (5:2:21) .^ 2;
    errors = arrayfun(@(n) abs(getfield(glsat_simulate(c.atom, c.wavelength, 'Harmonics', n), 't') - ...
                               c.expected(3)), orders);
    order = orders(max([0, find(errors >= 1e-2)]) + 1);
    how = {c.atom, c.wavelength * linspace(0.9, 1.1, 100), 'Harmonics', order, 'Threads', 1, 'Verbose', false};
    fast = median_seconds(@() glsat_simulate(how{:}), 7) / 100;
    general = median_seconds(@() glsat_simulate(how{:}, 'Symmetry', false), 3) / 100;
    fprintf('%-9s at most %3d harmonics (error %.1g): %.2f ms a wavelength; general path %.1f ms, %.0f x\n', ...
            c.name, order, errors(orders == order), 1e3 * fast, 1e3 * general, general / fast);
end

diamond = glsat_example('diamond');
metres = 1e-9 * diamond.X;
sweep = @() glsat_sweep(diamond.atoms.atom, 1e-9 * diamond.axis, 'Sampling', 'list', 'Diameter', metres(:, 1), ...
                        'Height', metres(:, 2), 'Period', metres(:, 3), 'Output', 'R', 'Harmonics', 97, ...
                        'Verbose', false);
fprintf('diamond sweep, %d spectra at 97 harmonics: %.1f s\n', size(metres, 1), median_seconds(sweep, 1));
end
