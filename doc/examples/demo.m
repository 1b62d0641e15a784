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

fprintf('\nA reflector for a 795 nm laser, 10 nm wide, corrected by simulation:\n');
design = glsat_design(model, 'Center', 795, 'Width', 10, 'Verify', true);
glsat_info(design)
glsat_plot(design, 'File', 'glsat-demo-filter.png');
fprintf('Wrote glsat-demo-filter.png.\n');
