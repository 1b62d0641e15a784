function lens = check_lens(lens)
lens = check_surface(lens, {'diameter', 'focal_length'});
lens.diameter = check_value(lens.diameter, 'The lens''s diameter', 'positive');
lens.focal_length = check_value(lens.focal_length, 'The lens''s focal length', 'positives');
if numel(lens.focal_length) ~= numel(lens.wavelength)
    error('glsat:input:damaged', 'The lens needs a focal length for each wavelength. Was it edited?');
end
end
