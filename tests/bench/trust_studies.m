function trust_studies(folder, parts, varargin)
%TRUST_STUDIES  The ablations, the cover of the error bars, and suggested against Sobol samples.
%   PARTS picks from 'ablations', 'error_bars' and 'suggestions'. FOLDER is as for accuracy. Further
%   options go to glsat_train.
for part = parts
    feval(part{1}, folder, varargin{:});
end
end

function ablations(folder, varargin)
for name = {'diamond', 'tio2_phase'}
    [train, test] = benchmark_split(folder, name{1});
    glsat_info(glsat_compare(train, 'Test', test, 'Seeds', 0:2, 'Verbose', false, varargin{:}));
end
end

function error_bars(folder, varargin)
for name = {'offgrid', 'wires'}
    [train, test] = benchmark_split(folder, name{1});
    for seed = 0:2
        ensemble = glsat_train(train, 'Ensemble', 4, 'Seed', seed, 'Verbose', false, varargin{:});
        [Y, halfwidth] = glsat_predict(ensemble, test.X);
        [~, order] = sort(halfwidth(:));
        errors = abs(Y(order) - double(test.Y(order)));
        fprintf('%-8s seed %d: %.1f%% covered; mean error by quarter of the bars'' width:%s\n', name{1}, seed, ...
                100 * mean(errors <= halfwidth(order)), sprintf(' %.2g', mean(reshape(errors, [], 4))));
    end
end
end

function suggestions(~, varargin)
% Every spectrum comes from the package's solver, so that old and new ones agree.
[diamond, parts] = glsat_example('diamond');
test = simulated(diamond, parts.offgrid.X);
for seed = 0:2
    rng(seed);
    start = simulated(diamond, diamond.X(randperm(1984, 200), :));
    box = 1e-9 * [min(diamond.X); max(diamond.X)];
    sobol = glsat_sweep(diamond.atoms.atom, 1e-4, 'Diameter', box(:, 1), 'Height', box(:, 2), 'Period', box(:, 3), ...
                        'Sampling', 'sobol', 'Samples', 1024, 'Seed', seed, 'Harmonics', 1, 'Verbose', false);
    sobol = 1e9 * sobol.X(sobol.X(:, 1) <= sobol.X(:, 3) - 72e-9, :);
    train = @(data) glsat_train(data, 'Ensemble', 4, 'Seed', seed, 'Verbose', false, varargin{:});
    first = train(start);
    for way = {'suggested', 'Sobol'}
        [data, model] = deal(start, first);
        fprintf('seed %d, %-9s: %.4f', seed, way{1}, test_error(model, test));
        for added = 0:100:300
            X = sobol(added + (1:100), :);
            if strcmp(way{1}, 'suggested')
                X = glsat_suggest(model, 100, 'Seed', seed + added);
            end
            data = glsat_merge(data, simulated(diamond, X));
            model = train(data);
            fprintf(' %.4f', test_error(model, test));
        end
        fprintf(' at 200 to 600 simulations\n');
    end
end
end

function mae = test_error(model, test)
quiet = warning('off', 'glsat:model:outsideRange');
mae = getfield(glsat_evaluate(model, test), 'mae');
warning(quiet);
end

function data = simulated(diamond, X)
data = glsat_subset(diamond, 1:size(X, 1));
[data.X, data.Y] = deal(X, simulate_diamond(X, diamond.axis, 97));
end
