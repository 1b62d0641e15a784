function fields = description_fields()
% What a data set says about its numbers, and hands on to its model.
fields = {'names', 'units', 'axis', 'axis_unit', 'kind', 'quantity', 'convention', 'channels', ...
          'atoms'};
end
