function focus = check_focus(focus)
check_struct(focus, 'focus', 'The focus', ...
             [{'wavelength', 'design_focal_length', 'axial', 'plane', 'section', 'far'}, focus_figures()]);
end
