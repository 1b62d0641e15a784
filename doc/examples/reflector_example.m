% A reflector for a 795 nm laser: designed, checked by simulation, and then made to survive the
% errors of fabrication.
model = glsat_train(glsat_example('diamond'));

narrow = glsat_design(model, 'Center', 795, 'Width', 10, 'AspectRatio', 1.5, 'Verify', true);
glsat_info(narrow)
glsat_plot(narrow, 'File', 'narrow.png');

% The GLSaT paper's tolerances, in nm.
sigma = struct('D', 10, 'H', 10, 'P', 5);
C = [1, 0.5, 0.3; 0.5, 1, 0.2; 0.3, 0.2, 1];
glsat_info(glsat_robustness(model, narrow, sigma, 'Correlation', C, 'Warn', false))

sturdy = glsat_design(model, 'Center', 795, 'Tolerance', sigma, 'Correlation', C, 'Grid', 1);
robust = glsat_robustness(model, sturdy, sigma, 'Correlation', C, 'Warn', false);
glsat_info(robust)
glsat_plot(robust, 'File', 'sturdy.png');
