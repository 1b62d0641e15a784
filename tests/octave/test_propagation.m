function tests = test_propagation()
tests = localfunctions();
end

function E = direct_sum(field, pitch, wavelength, x, y, z)
[rows, columns] = size(field);
[u, v] = meshgrid(pitch(1) * ((1:columns) - (columns + 1) / 2), pitch(2) * ((1:rows) - (rows + 1) / 2));
E = zeros(numel(y), numel(x));
for k = 1:numel(E)
    [i, j] = ind2sub(size(E), k);
    r = sqrt((u(:) - x(j)) .^ 2 + (v(:) - y(i)) .^ 2 + z ^ 2);
    E(k) = prod(pitch) / (2 * pi) * sum(field(:) .* z ./ r .^ 2 .* (1 ./ r - 2i * pi / wavelength) .* ...
                                        exp(2i * pi * r / wavelength));
end
end

function convolution_is_the_direct_sum()
pitch = [0.5e-6, 0.4e-6];
for layout = [9, 8, 7; 9, 12, 10]
    field = reshape(scattered(prod(layout), 2) * [1; 1i], layout');
    for z = [3e-6, 4e-3]
        for window = {{}, {'Window', 2e-6, 'Step', 0.2e-6}, {'Window', 9e-6, 'Step', 1.1e-6}}
            [E, x, y] = glsat_propagate(field, z, 'Wavelength', 1e-6, 'Pitch', pitch, window{1}{:});
            assert_close(E, direct_sum(field, pitch, 1e-6, x, y, z), 1e-9 * max(abs(E(:))));
        end
    end
end
end

function a_perfect_lens_gives_the_airy_pattern()
lens = glsat_metalens(ideal_cells(), 'Diameter', 200e-6, 'FocalLength', 1e-3, 'Wavelength', 1e-6, 'FocalShift', Inf);
for radial = [false, true]
    focus = glsat_focus(lens, 'Radial', radial);
    v = 2 * pi * 100e-6 / hypot(100e-6, focus.plane.z) * abs(focus.plane.x) / 1e-6 + 1e-9;
    row = abs(focus.plane.field((end + 1) / 2, :)) .^ 2;
    assert_close(row / max(row), (2 * besselj(1, v) ./ v) .^ 2, 0.01);
    assert_close([focus.strehl, focus.transmission, focus.focus_ratio], [1, 1, 0.99], 0.01);
    assert_close(focus.efficiency, 1 - besselj(0, 3.233) ^ 2 - besselj(1, 3.233) ^ 2, 0.015);
    share = (0:16)' / 16;
    assert_close(focus.mtf, 2 / pi * (acos(share) - share .* sqrt(1 - share .^ 2)), 0.025);
    % Li and Wolf's focal shift at a Fresnel number of 10, and Rayleigh's depth of focus.
    assert_close(focus.focal_shift / 1e-3, -1 / (1 + pi ^ 2 * 100 / 12), 0.001);
    assert_close(focus.dof * focus.na ^ 2 / 1e-6, 1.02, 0.04);
end
end

function rings_agree_with_the_convolution()
lens = glsat_metalens(glsat_example('tio2'), 'Diameter', 150e-6, 'FocalLength', 300e-6, 'Wavelength', 1310e-9);
[exact, rings] = deal(glsat_focus(lens), glsat_focus(lens, 'Radial', true));
assert_close(rings.plane.field, exact.plane.field, 1e-3 * max(abs(exact.plane.field(:))));
assert_close(rings.section.intensity, exact.section.intensity, 2e-3 * max(exact.section.intensity(:)));
z = exact.axial.z(1:40:end);
E = glsat_propagate(lens, z, 'Window', 1e-6);
assert_close(abs(E(2, 2, :)) .^ 2, reshape(exact.axial.intensity(1:40:end), 1, 1, []), ...
             1e-3 * max(exact.axial.intensity));
end

function a_ramp_deflects_by_the_grating_equation()
cells = ideal_cells();
engineering = setfield(setfield(cells, 'Y', conj(cells.Y)), 'convention', 'engineering');
for source = {cells, engineering}
    layout = glsat_layout(source{1}, @(x, y) 2 * pi * (x / 5e-6 - y / 10e-6), 'Size', [40e-6, 30e-6], ...
                          'Wavelength', 1.2e-6);
    focus = glsat_focus(layout);
    assert_close([focus.theta, focus.phi], [asind(hypot(0.24, 0.12)), -atand(0.5)], 0.05);
    assert_close(sum(focus.far.power(:)), 1, 0.02);
    r = layout.cells.X(layout.map);
    assert_close(exp(2i * pi * 15 * (r - 25) / 1200), exp(1i * (layout.phase + layout.offset)), 0.03);
end
end

function a_vortex_is_dark_on_its_axis()
phase = @(x, y, w) atan2(y, x) - 2 * pi / w * sqrt(x .^ 2 + y .^ 2 + 60e-6 ^ 2);
layout = glsat_layout(ideal_cells(), phase, 'Diameter', 30e-6, 'Wavelength', 1e-6, 'Offset', 0);
focus = glsat_focus(layout, 'FocalLength', 60e-6);
intensity = abs(focus.plane.field) .^ 2;
assert(focus.plane.z == 60e-6 && intensity((end + 1) / 2) < 1e-3 * max(intensity(:)) && max(intensity(:)) > 10);
end
