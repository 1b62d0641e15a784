function limits = check_limits(limits)
check_struct(limits, 'limits', 'The limits', {'wavelength', 'chi', 'max_radius', 'min_focal_length', 'max_na', ...
                                              'diameter', 'focal_length', 'paths', 'phases'});
end
