function files = list_files(given)
% The files that a name, wildcard, folder or list of those stands for.
files = {};
for name = reshape(check_value(given, 'The files', 'texts'), 1, [])
    own = {file_name(name{1})};
    if ~isfile(own{1})
        found = [];
        if isfolder(own{1}) || any(ismember(own{1}, '*?'))
            found = dir(own{1});
            found = found(~[found.isdir] & ~strncmp({found.name}, '.', 1));
        end
        if isempty(found)
            error('glsat:file:missing', 'There is no file ''%s''.', name{1});
        end
        % A folder of Touchstone files may have others beside them.
        is_touchstone = ~cellfun('isempty', regexpi({found.name}, '\.([syzgh]\d+p|ts)$', 'once'));
        found = found(is_touchstone | ~(any(is_touchstone) && isfolder(own{1})));
        own = fullfile({found.folder}, {found.name});
    end
    files = [files, own]; %#ok<AGROW>
end
if isempty(files)
    error('glsat:file:missing', 'No file was named.');
end
end
