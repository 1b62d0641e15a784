function print_layout(layout)
fprintf('Layout: %s by %s, %s\n', length_text(layout.pitch(1) * numel(layout.x)), ...
        length_text(layout.pitch(2) * numel(layout.y)), wavelengths_text(layout.wavelength));
print_surface(layout);
end
