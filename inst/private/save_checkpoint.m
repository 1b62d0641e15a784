function session = save_checkpoint(model, session)
% Saves a run. Once it is under way, a full disk is a warning: the work itself must go on.
if isempty(session.Checkpoint)
    session.Checkpoint = [tempname, '-glsat.h5'];
    if session.Verbose
        fprintf('If this run stops, finish it with glsat_train(data, ''Resume'', ''%s'').\n', ...
                session.Checkpoint);
    end
end
try
    glsat_save(session.Checkpoint, model);
catch failure
    if ~(strcmp(failure.identifier, 'glsat:file:write') && isfield(model.training, 'history'))
        rethrow(failure);
    end
    warning('glsat:train:checkpoint', 'No checkpoint was saved. %s', failure.message);
end
session.saved = tic;
end
