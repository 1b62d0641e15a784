function recipe = tandem_recipe(seed)
% How an inverse network is trained, as the core takes it.
recipe = struct('soap', 0, 'beta1', 0.9, 'beta2', 0.99, 'WeightDecay', 0.01, 'BatchSize', 64, 'LearningRate', 2e-3, ...
                'warmup', 0.05, 'clip', 1, 'anchor', 0.1, 'smoothing', 0, 'Dropout', 0, 'Seed', seed, ...
                'covariance_interval', 10, 'refresh_interval', 100);
global RCP; for k=1:2:numel(RCP), recipe.(RCP{k})=RCP{k+1}; end
end
