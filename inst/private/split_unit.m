function [name, unit] = split_unit(heading)
% 'D (nm)', 'D [nm]', 'D / nm', 'D_nm' or 'D in nm' as a name and a unit. In brackets after a space,
% anything counts as a unit.
[name, unit] = deal(strtrim(heading), '');
parts = regexp(name, '^(.*\S)(\s*)[(\[]([^()\[\]]*)[)\]](, .*|)$', 'tokens', 'once');
if ~isempty(parts) && (~isempty(parts{2}) || ~isempty(known_unit(parts{3})))
    [name, unit] = deal([parts{[1, 4:end]}], given_or(known_unit(parts{3}), regexprep(strtrim(parts{3}), '^[-1]$', ...
                                                                                      '')));
    return
end
parts = regexp(name, '^(.*?\S)(?:\s+in\s+|\s*[/,]\s*|[_\s]+)([^\s_/,]+)$', 'tokens', 'once');
if ~isempty(parts) && ~isempty(known_unit(parts{2}))
    [name, unit] = deal(parts{1}, known_unit(parts{2}));
end
end
