function data = one_channel(data, channel)
% A data set with that channel alone.
data.Y = data.Y(:, :, channel);
data.channels = data.channels(channel);
end
