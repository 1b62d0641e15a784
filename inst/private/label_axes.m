function label_axes(panel, heading, across, up)
% The title and labels of one panel, as plain text.
title(panel, plain_text(heading), 'Interpreter', 'none', 'FontWeight', 'normal');
xlabel(panel, plain_text(across), 'Interpreter', 'none');
ylabel(panel, plain_text(up), 'Interpreter', 'none');
set(panel, 'Box', 'on', 'FontSize', 9);
end
