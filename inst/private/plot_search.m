function panel = plot_search(info, ~)
panel = new_panel(1, 1);
plot(panel, info.history, '.-');
if all(info.history > 0)
    set(panel, 'YScale', 'log');
end
label_axes(panel, 'PSO-GA', 'Iteration', 'Best value');
end
