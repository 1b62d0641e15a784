function seconds = median_seconds(call, rounds)
%MEDIAN_SECONDS  The median time of some calls.
times = zeros(1, rounds);
for k = 1:rounds
    started = tic;
    call();
    times(k) = toc(started);
end
seconds = median(times);
end
