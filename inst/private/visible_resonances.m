function resonances = visible_resonances(model, x, shape, channel, poles)
% The head may build one resonance from several poles, or cancel one pole with another. So each pole
% only says where to look, and one resonance is fitted to the prediction there.
found = zeros(0, 4);
network = model.network;
network.outputs(3:4, :) = repmat([-Inf; Inf], 1, size(network.outputs, 2));
finest = min(abs(diff([network.positions, Inf]))) / 8;
for pole = poles(1:2, abs(poles(1, :)) < 1 & poles(2, :) < 0.3)
    for turn = 1:4
        u = min(max(pole(1) + max(pole(2), finest) * linspace(-2, 2, 41), -1), 1);
        u = linspace(u(1), u(end), 41);
        Y = glsat_core('predict', network, x, shape, u);
        if strcmp(model.kind, 'phase')
            Y = exp(1i * Y);
        end
        fit = glsat_core('fit_resonance', u, Y(1, :, channel));
        if ~(abs(fit(1)) < 1 && fit(2) < 0.3 && abs(fit(1) - pole(1)) < 3 * max(pole(2), finest))
            moved = Inf;
            break
        end
        [moved, pole] = deal(norm(fit(1:2) - pole(1:2)) / fit(2), fit(1:2));
    end
    gain = network.outputs(2, channel * end / numel(model.channels));
    if moved < 0.1 && fit(3) > 0.05 * gain && fit(4) < 0.05 * fit(3)
        found(end + 1, :) = fit'; %#ok<AGROW>
    end
end
found = sortrows(found, 4);
is_repeat = any(tril(hypot(found(:, 1) - found(:, 1)', found(:, 2) - found(:, 2)') < found(:, 2), -1), 2);
found = found(~is_repeat, :);
ends = axis_values(model.axis_map, found(:, 1) + found(:, 2) * [-1, 0, 1]);
[~, order] = sort(ends(:, 2));
width = abs(ends(order, 3) - ends(order, 1))';
resonances = struct('position', ends(order, 2)', 'width', width, 'Q', abs(ends(order, 2))' ./ width, ...
                    'strength', found(order, 3)');
end

function axis = axis_values(map, positions)
% The inverse of axis_positions.
axis = positions / map(3) + map(2);
if map(1) == 0
    axis = exp(axis);
else
    axis = axis .^ map(1);
end
end
