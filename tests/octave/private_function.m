function handle = private_function(name)
% A handle to one of the package's private functions.
folder = fullfile(fileparts(which('glsat_train')), 'private');
if ~ismember(folder, strsplit(path, pathsep))
    addpath(folder, '-end');
end
handle = str2func(name);
end
