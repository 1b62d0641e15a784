function calls = gateway_calls(core, model)
% A good call of each of the core's commands for cells and filters. MODEL has two parameters.
helper = @(name, varargin) feval(private_function(name), varargin{:});
defaults = @(table, varargin) helper('parse_options', varargin, helper(table));
atom = pillar('cylinder', 'Diameter', 200);
outline = helper('atom_cell', atom);
setting = helper('solver_setting', atom, 1e-6, defaults('solver_options', 'Harmonics', 5));
calls = {{core, 'simulate', setting, {outline}, 1}, {core, 'check_cell', outline}, {core, 'sample', 1, 4, 2, 0}};

curve = [0; 0.5; 1; 0.5; 0];
goal = helper('band_goal', model, defaults('band_options', 'Center', 1.5));
region = helper('design_regions', model, defaults('region_options'), [0.1, 0]);
brief = struct('shape', 1, 'grid', [0.1, 0], 'seeds', [0.5, 0.2; 0.5, 0.3], 'sure_seeds', 1, 'Starts', 2, ...
               'copies', [0.01; 0], 'line_positions', 0, 'yield_alone', 0);
inverse = glsat_train_inverse(model, 'Epochs', 0.01, 'Targets', 'spectra', 'Verbose', false);
[network, lessons] = helper('tandem_lessons', inverse, region, model.X, glsat_predict(model, model.X), 0);
calls = [calls, {{core, 'bands_near', 1:5, curve, 3}, {core, 'all_bands', 1:5, curve, 0}, ...
                 {core, 'gaussian_form', 1:5, curve, 0.9}, {core, 'gaussians', 1:5, 3, 1}, ...
                 {core, 'stencils', 1:5, 2.5}, {core, 'read', curve, 1, curve}, {core, 'survey', model.X'}, ...
                 {core, 'inside', region}, {core, 'design', model.network, goal, region, brief, 1}, ...
                 {core, 'copies', eye(2), 8, 0}, {core, 'start_inverse', network, 0}, ...
                 {core, 'train_inverse', network, model.network, lessons, helper('tandem_recipe', 0), [], 0, 0.5, 1}, ...
                 {core, 'invert', network, lessons.inputs, 1}}];
end
