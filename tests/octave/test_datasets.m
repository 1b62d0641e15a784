function tests = test_datasets()
tests = localfunctions();
end

function keeps_the_numbers_and_what_they_mean()
Y = single([1, 2, NaN; 4, 5, 6]);
data = glsat_dataset(int16([1, 2; 3, 4]), Y, 'axis', [9; 8; 5], 'AXISUNIT', 'GHz', ...
                     'Names', {'a', 'b'}, 'Units', 'mm', 'Shape', [10, 2]);
assert(isequaln(data.Y, Y) && isequal(data.X, [1, 2; 3, 4]) && isa(data.X, 'double'));
assert(isequal(data.axis, [9, 8, 5]) && isequal(data.units, {'mm', 'mm'}) && isequal(data.shape, {'10'; '2'}));
assert(strcmp(data.kind, 'real') && strcmp(data.axis_unit, 'GHz'));
data = glsat_dataset(1:2, Y * 1i, struct('Names', 'r'));
assert(strcmp(data.kind, 'complex') && isequal(data.X, [1; 2]) && isequal(data.names, {'r'}));
end

function names_the_cause_of_bad_input()
[X, Y] = deal(scattered(5, 2), scattered(5, 7));
assert_error(@() glsat_dataset(X, Y'), 'data:size', 'transpose Y');
assert_error(@() glsat_dataset(X', Y), 'data:size', 'transpose X');
assert_error(@() glsat_dataset(X, Y, 'Axis', 1:6), 'data:size', '6 points');
assert_error(@() glsat_dataset(X, Y, 'Axis', [1:6, 6]), 'data:axis');
assert_error(@() glsat_dataset(X, Y, 'Names', {'a', 'a'}), 'data:names');
assert_error(@() glsat_dataset(X, Y, 'Shape', {'a', 'b'}), 'data:size', '2 shape labels');
assert_error(@() glsat_dataset(X, Y, 'AxisUnits', 'nm'), 'option:unknown', '''AxisUnit''');
assert_error(@() glsat_dataset(X, Y, 'Kind'), 'option:value');
assert_error(@() glsat_dataset(X, 1i * Y, 'Kind', 'phase'), 'data:kind');
assert_error(@() glsat_dataset({1}, Y), 'data:class');
assert_error(@() glsat_dataset(X), 'input:missing');
Y(4, 6) = -Inf;
assert_error(@() glsat_dataset(X, Y), 'data:notFinite', 'Y(4, 6)');
X(3, 2) = NaN;
assert_error(@() glsat_dataset(X, ones(5, 7)), 'data:notFinite', 'X(3, 2)');
end

function suspects_degrees()
assert(strcmp(warning_of(@() glsat_dataset([1; 2], [-170, 10; 20, 175], 'Kind', 'phase')), 'glsat:data:degrees'));
end

function merges_shapes_with_their_own_parameters()
a = glsat_dataset([1, 2], [1, 2, 3], 'Names', {'r', 'h'}, 'Shape', 'circle');
b = glsat_dataset([3, 4, 5], single([6, 5, 4]), 'Names', {'h', 'w', 'l'}, 'Shape', 'bar', 'Axis', 3:-1:1);
data = glsat_merge(a, b);
assert(isequal(data.names, {'r', 'h', 'w', 'l'}) && isequal(data.shape, {'circle'; 'bar'}));
assert(isequaln(data.X, [1, 2, NaN, NaN; NaN, 3, 4, 5]));
assert(isequal(data.Y, [1, 2, 3; 4, 5, 6]) && isa(data.Y, 'double'));
data = glsat_merge({glsat_dataset(1, 1:3, 'Names', 'r'), glsat_dataset(2, 1:3, 'Names', 'w')});
assert(isequal(data.shape, {'r'; 'w'}));
end

function refuses_to_merge_what_disagrees()
a = glsat_dataset(1, [1, 2, 3]);
for option = {'Units', 'nm'; 'AxisUnit', 'nm'; 'Kind', 'phase'; 'Quantity', 'R'; 'Axis', 2:4
              'Convention', 'engineering'}'
    assert_error(@() glsat_merge(a, glsat_dataset(1, [1, 2, 3], option{:})), 'data:mismatch');
end
assert_error(@() glsat_merge(a, ones(3)), 'input:type');
end

function takes_subsets_and_notices_edits()
[data, parts] = glsat_example('diamond');
assert(isequal(size(data.Y), [1984, 300]) && size(parts.train.X, 1) + size(parts.test.X, 1) == 1984);
assert(~any(ismember([parts.test.X; parts.offgrid.X], parts.train.X, 'rows')));
part = glsat_subset(data, [5, 2]);
assert(isequal(part.Y, data.Y([5, 2], :)) && numel(part.shape) == 2);
assert_error(@() glsat_subset(data, 1985), 'data:rows');
data.X(end, :) = [];
assert_error(@() glsat_train(data), 'data:size');
assert_error(@() glsat_train(rmfield(data, 'axis')), 'input:damaged', 'axis');
end
