function p = training_preset(options, data)
% The preset's value for each option. Only the size of the data enters, never what it holds.
rows = size(data.X, 1);
if strcmp(options.Preset, 'paper')
    p = struct('Optimizer', 'adamw', 'Loss', 'mse', 'LearningRate', 2e-3, 'BatchSize', 64, ...
               'WeightDecay', 5e-5, 'Dropout', 0.1, 'Members', 1, 'Head', 'dense', 'Poles', 24, ...
               'Harmonics', 0, 'Preprocessor', [32, 64], 'Widening', [64, 64, 128], 'Width', 128, ...
               'Embedding', 32, 'Fragments', 8, 'Heads', 2, 'Expansion', 1, 'GlobalBlocks', 1, ...
               'LocalBlocks', 2, 'Smoothing', true);
    p.inner = struct('beta1', 0.9, 'beta2', 0.999, 'warmup', 0.3, 'clip', 2, 'anchor', 0);
    steps = 30000;
else
    p = struct('Optimizer', 'soap', 'Loss', 'l1', 'LearningRate', 5e-3, 'BatchSize', 128, ...
               'WeightDecay', 1e-2, 'Dropout', 0, 'Members', 1, 'Head', 'resonance', 'Poles', 40, ...
               'Harmonics', [], 'Preprocessor', [32, 32], 'Widening', [32, 48, 64], 'Width', 96, ...
               'Embedding', 32, 'Fragments', 6, 'Heads', 2, 'Expansion', 1, 'GlobalBlocks', 1, ...
               'LocalBlocks', 1, 'Smoothing', false);
    p.inner = struct('beta1', 0.97, 'beta2', 0.99, 'warmup', 0.05, 'clip', 1, 'anchor', 3);
    steps = 22000;
    if strcmp(options.Preset, 'accurate')
        p.Members = 3;
        steps = 28000;
    end
end
p.inner.covariance_interval = 10;
p.inner.refresh_interval = 100;
p.HeadWidth = [];

if strcmp(options.Size, 'authors')
    sizes = {'Preprocessor', [64, 256]; 'Widening', [256, 256, 384]; 'Width', 768; 'Embedding', 128
             'Fragments', 12; 'Heads', 8; 'Expansion', 4; 'LocalBlocks', 2; 'HeadWidth', 384};
    for k = 1:size(sizes, 1)
        p.(sizes{k, 1}) = sizes{k, 2};
    end
    p.LearningRate = p.LearningRate / 8;
end
if strcmp(options.Optimizer, 'adamw')
    p.LearningRate = min(p.LearningRate, 2e-3);
end

% STEPS suits 2000 rows. More rows deserve more steps, but fewer passes.
p.inner.steps = round(steps * sqrt(rows / 2000));

% SOAP's weights wander in the directions that the loss ignores, by the rate times the root of the
% steps, and a network that wanders too far collapses.
steps = p.inner.steps;
if ~isempty(options.Epochs)
    steps = options.Epochs * max(1, rows / min([options.BatchSize, p.BatchSize]));
end
if ~strcmp(options.Optimizer, 'adamw') && strcmp(p.Optimizer, 'soap') || strcmp(options.Optimizer, 'soap')
    p.LearningRate = p.LearningRate * min(1.6, sqrt(1e4 / steps));
end
end
