function varargout = present(how, value, varargin)
% Calls the print_ or plot_ function of a checked struct. They read fields that no check covers.
try
    [varargout{1:nargout}] = feval([how, '_', value.type], value, varargin{:});
catch failure
    if strncmp(failure.identifier, 'glsat:', 6)
        rethrow(failure);
    end
    error('glsat:input:damaged', 'Cannot %s this %s. Was it edited? %s', how, value.type, failure.message);
end
end
