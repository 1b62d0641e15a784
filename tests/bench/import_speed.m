function import_speed()
%IMPORT_SPEED  glsat_import against dlmread, on wide and long tables of 50 and 200 MB.
%   Each import runs in an Octave of its own, so that its memory can be measured.
file = [tempname, '.csv'];
cleanup = onCleanup(@() delete(file));
for form = {'wide', 'long'}
    for megabytes = [50, 200]
        write_sweep(file, form{1}, megabytes);
        code = ['before = resident_kilobytes(''VmRSS''); tic; data = glsat_import(''', file, ...
                ''', ''Verbose'', false);', ...
                'fprintf(''%g '', toc, (resident_kilobytes(''VmHWM'') - before) * 128 / numel(data.Y));'];
        [~, text] = system(sprintf('octave-cli --no-history --quiet --path "%s" --path "%s" --eval "%s"', ...
                                   fileparts(which('glsat_import')), fileparts(which('resident_kilobytes')), code));
        ours = sscanf(text, '%f');
        peer = median_seconds(@() dlmread(file, ',', 1, 0), 1);
        fprintf('%s, %3.0f MB: %.2f s and %.1f x the result''s memory; dlmread %.1f s, %.1f x\n', form{1}, ...
                getfield(dir(file), 'bytes') / 1e6, ours, peer, peer / ours(1));
    end
end
end

function write_sweep(file, form, megabytes)
axis = 700:2:1298;
stream = fopen(file, 'w');
if strcmp(form, 'wide')
    fprintf(stream, 'D,H,P%s\n', sprintf(',%g', axis));
else
    fprintf(stream, 'D,H,P,wavelength,R\n');
end
design = 0;
while ftell(stream) < megabytes * 1e6
    design = design + 1;
    x = 200 + 4 * mod(floor(design ./ [1, 50, 2500]), 50);
    if strcmp(form, 'wide')
        fprintf(stream, '%g,%g,%g%s\n', x, sprintf(',%.8f', rand(size(axis))));
    else
        fprintf(stream, [sprintf('%g,', x), '%g,%.8f\n'], [axis; rand(size(axis))]);
    end
end
fclose(stream);
end
