function panels = plot_limits(limits, ~)
panels = [new_panel(2, 1), new_panel(2, 2)];
[scale, unit] = length_unit(max([abs(limits.paths); limits.wavelength(1)]));
plot(panels(1), limits.phases, limits.paths / scale, '.');
xlim(panels(1), [-pi, pi]);
label_axes(panels(1), 'The cells', 'Phase in mid-band (rad)', name_with_unit('Group path', unit));
chi = min(max(limits.chi, 1e-3 * limits.wavelength(1)), 1e3 * limits.wavelength(1));
radius = chi * logspace(0, 2.5, 60);
loglog(panels(2), 2 * radius / scale, 2 * chi * radius ./ (radius .^ 2 + chi ^ 2), 'LineWidth', 1.4);
label_axes(panels(2), 'Achromats lie under this line', name_with_unit('Diameter', unit), 'Numerical aperture');
end
