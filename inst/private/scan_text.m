function block = scan_text(file, offset, bytes, separator, comments)
% About that many bytes of a file, as rows of cells; src/io/text_table.h describes the fields.
block = glsat_files('scan', file, offset, bytes, separator, comments);
block.cells = block.real;
if ~isempty(block.imaginary)
    block.cells = complex(block.real, block.imaginary);
end
block.notes = utf8_lines(block.notes, file);
block.words = utf8_lines(block.words, file);
end
