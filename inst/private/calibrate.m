function model = calibrate(model, job, stage, s, threads)
% Scales an ensemble's spread so that it covers nine tenths of the held-out points, and judges the
% ensemble as a whole. model.calibration has a column per channel: that factor, and the typical spread.
held = held_rows(job, stage);
Y = glsat_core('predict', model.network, held.X, held.shape, [], threads);
errors = spectral_errors(Y, held.Y, model.kind);
spread = member_spread(model, held.X, held.shape, [], Y, threads);
typical = reshape(mean(mean(spread, 1), 2), 1, []) + realmin;
ratios = sort(reshape(errors ./ doubt_of(spread, typical), [], numel(typical)), 1);
known = max(1, sum(~isnan(ratios), 1));
model.calibration = [ratios(ceil(0.9 * known) + size(ratios, 1) * (0:numel(typical) - 1)); typical];

s.held_out = error_summary(errors, held.shape);
model.training.report = judge_training(job, model, stage, model.training.report.method, s);
end
