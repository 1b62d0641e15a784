function keys = geometry_keys(X, shape)
% Rows that are equal where the geometries are, though NaN is not equal to itself.
X(isnan(X)) = 0;
keys = [shape, X];
end
