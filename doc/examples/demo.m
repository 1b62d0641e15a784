% Trains on the bundled diamond reflectors, and tests on geometries that training never saw.
[data, parts] = glsat_example('diamond');
glsat_info(parts.train)
model = glsat_train(parts.train);

report = glsat_evaluate(model, parts.test, 'Baseline', parts.train);
fprintf('\nTest error on %d geometries: model %.4f, interpolation %.4f\n', ...
        numel(report.by_sample), report.mae, report.interpolation_mae);

glsat_plot(report, 'File', 'glsat-demo.png');
glsat_save('glsat-demo.h5', model);
fprintf('Wrote glsat-demo.png, and the model as glsat-demo.h5.\n');
