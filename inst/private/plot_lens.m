function panels = plot_lens(lens, ~)
wanted = @(w, row) lens_phase(hypot(lens.x, lens.y(row)), lens.wavelength(w), lens.focal_length(w));
panels = plot_surface(lens, wanted);
end
