function [x, fval, info] = glsat_psoga(fun, lb, ub, varargin)
%GLSAT_PSOGA  Minimises a function within bounds, by the SiDSaT paper's swarm and genetic hybrid.
%   [x, fval, info] = glsat_psoga(fun, lb, ub)
%
%   FUN takes a row and returns a real number; NaN counts as the worst. Half the population is a
%   particle swarm. The other half breeds by tournament selection, uniform crossover and Gaussian
%   mutation. Now and then each half's best replaces the other's worst.
%
%   Options
%     'Vectorized'       If true, FUN takes a row per point and returns a value for each. Default false.
%     'Population'       Default: 60, or 6 for each variable if that is more, up to 600.
%     'Initial'          Rows that start among the population.
%     'MaxIterations'    Default: 300 for each variable, and at least 1000.
%     'StallIterations'  Stops after this many with no gain above 'Tolerance' (default 1e-9, as a share
%                        of the value). Default: a fifth of the usual MaxIterations.
%     'Target'           Stops at this value or below. 'MaxTime' stops after that many seconds.
%     'Inertia' (0.729), 'Cognitive' (1.494), 'Social' (1.494), 'SpeedLimit' (0.1 of the range)
%     'Tournament' (2), 'Crossover' (0.3 a child), 'Mutation' (1 / variables a gene, at most 0.5)
%     'MigrationInterval' (50), 'Seed' (0), 'Verbose' (false)
%
%   INFO has the history (the best value after each iteration), iterations, evaluations, options and
%   stop: 'target', 'stalled', 'iterations' or 'time'.
%
%   Example
%     rastrigin = @(x) sum(x .^ 2 + 10 - 10 * cos(2 * pi * x), 2);
%     [x, fval] = glsat_psoga(rastrigin, -5 * ones(1, 4), 5 * ones(1, 4), 'Vectorized', true);
%
%   See also GLSAT_METALENS.
need_arguments(nargin, 3, 'glsat_psoga(fun, lb, ub)');
[lb, ub] = deal(check_value(lb, 'lb', 'vector'), check_value(ub, 'ub', 'vector'));
if ~isa(fun, 'function_handle')
    error('glsat:input:type', 'fun must be a function handle.');
end
if ~(numel(lb) == numel(ub) && all(lb <= ub & isfinite(ub - lb)))
    error('glsat:search:bounds', 'lb and ub must have one length, with no lb above its ub.');
end
options = search_options(varargin, numel(lb));
trials = first_trials(lb, ub, options);
[velocities, best, best_values] = deal(0 * trials, trials, Inf(1, options.Population));

points = @(cube) min(lb + cube' .* (ub - lb), ub);
[history, gained, reference, stop] = deal([], 0, Inf, '');
meter = new_meter(options.MaxIterations, 'iterations', options.Verbose);
while isempty(stop)
    iteration = numel(history) + 1;
    values = evaluate(fun, points(trials), options.Vectorized);
    [trials, velocities, best, best_values] = glsat_core('psoga', trials, velocities, best, best_values, values, ...
                                                         iteration, options);
    [fval, leader] = min(best_values);
    history(iteration) = fval; %#ok<AGROW>
    if fval + options.Tolerance * abs(fval) < reference
        [gained, reference] = deal(iteration, fval);
    end
    reasons = {'target', 'stalled', 'iterations', 'time', ''};
    stop = reasons{find([fval <= options.Target, iteration - gained >= options.StallIterations, ...
                         iteration >= options.MaxIterations, toc(meter.clock) >= options.MaxTime, true], 1)};
    meter = advance_meter(meter, 1);
end
x = points(best(:, leader));
info = struct('type', 'search', 'version', 1, 'history', history, 'stop', stop, 'iterations', iteration, ...
              'evaluations', iteration * options.Population, 'options', options);
end

function options = search_options(arguments_in, count)
iterations = max(1000, 300 * count);
options = parse_options(arguments_in, {
    'Vectorized', false, 'flag'; 'Population', min(600, max(60, 6 * count)), 'count'; 'Initial', [], 'any'
    'MaxIterations', iterations, 'count'; 'StallIterations', iterations / 5, 'count'
    'Tolerance', 1e-9, 'nonnegative'; 'Target', -Inf, 'number'; 'MaxTime', Inf, 'positive'
    'Inertia', 0.729, 'number'; 'Cognitive', 1.494, 'number'; 'Social', 1.494, 'number'; 'SpeedLimit', 0.1, 'positive'
    'Tournament', 2, 'count'; 'Crossover', 0.3, 'number'; 'Mutation', min(0.5, 1 / count), 'number'
    'MigrationInterval', 50, 'count'; 'Seed', 0, 'whole'; 'Verbose', false, 'flag'});
if options.Population < 4 || options.Population * count > 1e8
    error('glsat:option:value', '''Population'' must be at least 4, and hold at most 1e8 numbers.');
end
end

function trials = first_trials(lb, ub, options)
trials = glsat_core('sample', 0, options.Population, numel(lb), options.Seed)';
X = options.Initial;
if isempty(X)
    return
end
if ~(isnumeric(X) && isreal(X) && ismatrix(X) && size(X, 2) == numel(lb) && size(X, 1) <= options.Population && ...
     all(all(double(X) >= lb & double(X) <= ub)))
    error('glsat:option:value', '''Initial'' must have a row per point, within the bounds and the Population.');
end
trials(:, ceil((1:size(X, 1)) / size(X, 1) * end)) = ((full(double(X)) - lb) ./ max(ub - lb, realmin))';
end

function values = evaluate(fun, X, is_vectorized)
values = zeros(1, size(X, 1));
if is_vectorized
    value = fun(X);
    is_good = numel(value) == numel(values) && isreal(value) && ~ischar(value);
else
    for k = 1:numel(values)
        value = fun(X(k, :));
        is_good = isscalar(value) && isreal(value) && ~ischar(value);
        if ~is_good
            break
        end
        values(k) = value;
    end
    value = values;
end
if ~is_good
    error('glsat:search:value', 'fun must return one real number for each row that it is given.');
end
values(:) = value;
end
