function [data, parts] = glsat_example(name)
%GLSAT_EXAMPLE  A data set that comes with the package.
%   data = glsat_example(name)
%   [data, parts] = glsat_example(name)
%
%   'diamond'  The GLSaT paper's reflector, computed by RCWA at 97 harmonics: cylinders of index
%              2.40 on 1.45, lit from air. 1984 geometries [D H P] in nm, and their reflectance at
%              300 wavelengths from 700 to 1100 nm.
%
%   PARTS holds fixed splits for comparing models. parts.train and parts.test divide DATA, and
%   parts.offgrid is 200 further geometries between its grid points.
%
%   Example
%     [data, parts] = glsat_example('diamond');
%     glsat_info(parts.test)
%
%   See also GLSAT_DATASET, GLSAT_TRAIN.
need_arguments(nargin, 1, 'glsat_example(''diamond'')');
name = check_value(name, 'The example', {'diamond'});
file = load(fullfile(fileparts(mfilename('fullpath')), 'data', [name, '.mat']));
about = {'Axis', file.wavelength, 'AxisUnit', 'nm', 'Names', {'D', 'H', 'P'}, 'Units', 'nm', ...
         'Quantity', 'R', 'Shape', 'cylinder'};
data = glsat_dataset(file.X, double(file.R), about{:});
if nargout > 1
    parts.train = glsat_subset(data, ~file.is_test);
    parts.test = glsat_subset(data, file.is_test);
    parts.offgrid = glsat_dataset(file.X_offgrid, double(file.R_offgrid), about{:});
end
end
