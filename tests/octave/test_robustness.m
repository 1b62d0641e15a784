function tests = test_robustness()
tests = localfunctions();
end

function edited_structs_give_a_result_or_a_named_error()
data = resonator_set(scattered(12, 2), 'real', 'Points', 8);
model = quick_train(data, 'Epochs', 1);
calls = {@(m) glsat_predict(m, [0.5, 0.5]), @(m) glsat_jacobian(m, [0.5, 0.5], 'Axis', 1.5)};
for junk = junk_values()
    for field = fieldnames(model)'
        survives(calls, setfield(model, field{1}, junk{1}));
    end
    for field = fieldnames(model.network)'
        survives(calls, setfield(model, 'network', field{1}, junk{1}));
    end
    for field = fieldnames(data)'
        survives({@(d) glsat_merge(d, data)}, setfield(data, field{1}, junk{1}));
    end
end
for k = 1:numel(model.network.sizes)
    for value = [0, 1, 3, 64, -1, 1e9, NaN]
        survives(calls(1), setfield(model, 'network', 'sizes', {k}, value));
    end
end
model.network.weights(5) = NaN;
assert_error(@() glsat_predict(model, [0.5, 0.5]), 'model:damaged', 'not finite');
model.network.weights(end) = [];
assert_error(@() glsat_predict(model, [0.5, 0.5]), 'model:damaged', 'weights');
end

function the_gateways_check_every_argument()
core = private_function('glsat_core');
files = private_function('glsat_files');
recipe_of = private_function('core_recipe');
data = resonator_set(scattered(12, 2), 'real', 'Points', 8);
model = quick_train(data, 'Epochs', 1);
[network, X] = deal(model.network, data.X);
targets = core('encode', network, data.Y);
calls = {{core, 'predict', network, X, 1, [0, 0.5], 2}, {core, 'jacobian', network, X, 1, [], 1}, ...
         {core, 'initialise', network, 0}, {core, 'encode', network, data.Y}, {core, 'decode', network, targets}, ...
         {core, 'train', network, X, 1, targets, 1:12, recipe_of(model.training.options), [], 0, 0.5, 1}, ...
         {core, 'stratify', X', 3, 0}, {core, 'interpolate', X', targets, 1:12, 1, X', 1}, ...
         {core, 'errors', X, X, 0}, {core, 'turning', X}, {core, 'digest', X}, {core, 'sizes', network}, ...
         {files, 'write', 'f.h5', {'/'; 'struct'; [1, 1]; []}}, {files, 'read', 'f.h5'}, ...
         {files, 'write_bytes', 'b', uint8(1)}, {files, 'check_writable', 'b'}};
calls = [calls, gateway_calls(core, model)];
for call = calls
    good = call{1};
    feval(good{:});
    for k = 2:numel(good)
        survives({@(short) feval(short{:})}, good(1:k - 1));
        fields = {};
        if isstruct(good{k})
            fields = fieldnames(good{k})';
        end
        for junk = junk_values()
            bad = good;
            bad{k} = junk{1};
            survives({@(arguments_in) feval(arguments_in{:})}, bad);
            for field = fields
                bad{k} = setfield(good{k}, field{1}, junk{1});
                survives({@(arguments_in) feval(arguments_in{:})}, bad);
            end
        end
    end
end
end
