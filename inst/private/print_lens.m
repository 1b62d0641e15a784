function print_lens(lens)
lengths = arrayfun(@length_text, unique([min(lens.focal_length), max(lens.focal_length)]), 'UniformOutput', false);
fprintf('Lens: %s across, with a focal length of %s %s\n', length_text(lens.diameter), strjoin(lengths, ' to '), ...
        wavelengths_text(lens.wavelength));
print_surface(lens);
end
