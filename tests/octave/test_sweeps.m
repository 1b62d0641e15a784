function tests = test_sweeps()
tests = localfunctions();
end

function a_grid_equals_its_cells_one_by_one()
atom = pillar('rectangle', 'Width', 200, 'Length', 300, 'Below', {2, 5e-8});
wavelength = [600, 900] * 1e-9;
light = {'Theta', 10, 'Polarization', 's', 'From', 'substrate', 'Harmonics', 25};
for output = {'R', 'T', 'r', 't', 'jones'}
    text = evalc(['data = glsat_sweep(atom, wavelength, ''Height'', [0, 2, 30] * 1e-7, ', ...
                  '''width'', [1, 4, 6] * 1e-7, ', ...
                  '''Output'', output{1}, light{:});']);
    assert(~isempty(strfind(text, 'Skipping 5 impossible cells of 9')) && data.sweep.skipped == 5);
    assert_close(data.X, [2, 1; 30, 1; 2, 4; 30, 4] * 1e-7, 1e-20);
    for k = 1:4
        [atom.Height, atom.Width] = deal(data.X(k, 1), data.X(k, 2));
        out = glsat_simulate(atom, wavelength, light{:});
        assert_close(permute(data.Y(k, :, :), [3, 2, 1]), reshape(out.(output{1}), [], 2), 1e-10);
    end
end
assert(isequal(data.names, {'Height', 'Width'}) && strcmp(data.quantity, 't') && strcmp(data.axis_unit, 'm'));
model = quick_train(data, 'Epochs', 2);
assert(model.atoms.light.Theta == 10 && strcmp(model.atoms.atom.shape, 'rectangle'));
end

function matches_the_bundled_sets()
for name = {'diamond', 'tio2'}
    bundled = glsat_example(name{1});
    for row = [150, 700]
        entry = bundled.atoms(strcmp({bundled.atoms.shape}, bundled.shape{row}));
        atom = entry.atom;
        for map = entry.map'
            atom.(map{1}) = 1e-9 * map{3} * bundled.X(row, strcmp(bundled.names, map{2}));
        end
        out = glsat_simulate(atom, 1e-9 * bundled.axis(1:10:end), entry.light);
        assert_close(median(abs(out.(bundled.quantity) - bundled.Y(row, 1:10:end))), 0, 6e-3);
    end
end
end

function samples_fill_their_ranges()
atom = pillar('cylinder', 'Diameter', 200);
how = {'Diameter', [1, 3] * 1e-7, 'Period', 5e-7, 'Height', [2, 6] * 1e-7, 'Samples', 64, 'Harmonics', 5, ...
       'Verbose', false};
for sampling = {'lhs', 'sobol'}
    data = glsat_sweep(atom, 1e-6, how{:}, 'Sampling', sampling{1});
    u = (data.X(:, [1, 3]) - [1, 2] * 1e-7) ./ [2e-7, 4e-7];
    assert(isequal(sort(floor(64 * u)), (0:63)' * [1, 1]) && all(data.X(:, 2) == 5e-7));
    other = glsat_sweep(atom, 1e-6, how{:}, 'Sampling', sampling{1}, 'Seed', 1);
    assert(~isequal(other.X, data.X));
end
assert(numel(unique(floor(8 * u) * [8; 1])) == 64);
data = glsat_sweep(atom, 1e-6, 'Diameter', [1, 2] * 1e-7, 'Height', [3, 4] * 1e-7, 'Sampling', 'list', ...
                   how{end - 3:end});
assert_close(data.X, [1, 3; 2, 4] * 1e-7, 0);
assert_error(@() glsat_sweep(atom, 1e-6), 'sweep:nothing');
assert_error(@() glsat_sweep(atom, 1e-6, 'Diameter', [100, 200]), 'atom:impossible', 'All 2');
assert_error(@() glsat_sweep(atom, 1e-6, 'Diameter', 1:2000, 'Height', 1:2000), 'sweep:tooLarge');
assert_error(@() glsat_sweep(atom, 1e-6, 'Diameter', 1:2, 'Height', 1:3, 'Sampling', 'list'), 'sweep:values');
end

function shards_join_to_the_whole()
how = {pillar('square', 'Width', 200), [8, 9] * 1e-7, 'Height', [2, 3] * 1e-7, 'Width', (1:7) * 5e-8, ...
       'Tolerance', 0.05, 'Verbose', false};
for k = [3, 1]
    glsat_sweep(how{:}, 'Shard', [k, 4], 'File', sprintf('part-%d.h5', k));
end
assert_error(@() glsat_merge('part-*.h5'), 'sweep:missingShards', 'missing 2,4');
assert(size(getfield(glsat_merge('part-*.h5', 'Partial', true), 'X'), 1) == 8);
assert_error(@() glsat_merge('part-1.h5', 'part-*.h5'), 'sweep:shard', 'repeat');
assert_error(@() glsat_sweep(how{:}, 'Shard', [2, 4], 'File', 'part-1.h5'), 'sweep:file');
assert_error(@() glsat_sweep(how{:}, 'Shard', [1, 4], 'File', 'part-1.h5', 'Theta', 1), 'sweep:file');
glsat_sweep(how{:}, 'Shard', [2, 4], 'File', 'part-2.h5');
assert(isequaln(glsat_merge('part-*.h5', glsat_sweep(how{:}, 'Shard', [4, 4])), glsat_sweep(how{:})));
end

function a_killed_sweep_takes_up_where_it_was()
call = ['glsat_sweep(pillar(''cylinder'', ''Diameter'', 200), (80:99) * 1e-8, ''Diameter'', (1:90) * 5e-9, ', ...
        '''Harmonics'', 69, ''Verbose'', false, ''CheckpointEvery'', 0%s);'];
process = start_octave(sprintf(call, ', ''File'', ''sweep.h5'''));
wait_until(@() isfile('sweep.h5'));
kill(process, getfield(SIG(), 'KILL'));
waitpid(process);
assert_error(@() glsat_merge('sweep.h5'), 'sweep:missingShards', 'unfinished 1');

% A mark on the saved work shows that it is kept, not done again.
saved = glsat_load('sweep.h5');
saved.Y(1) = 7;
glsat_save('sweep.h5', saved);
whole = eval(sprintf(call, ''));
whole.Y(1) = 7;
assert(isequaln(eval(sprintf(call, ', ''File'', ''sweep.h5''')), whole) && isequaln(glsat_load('sweep.h5'), whole));
end
