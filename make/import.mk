libgateways_a_SOURCES += src/mex/import_commands.c
