function [id, message, result] = warning_of(call) %#ok<INUSD>
% The last warning that CALL raises, kept off the screen, and its result.
lastwarn('', '');
result = [];
evalc('result = call();');
[message, id] = lastwarn();
end
