libgateways_a_SOURCES += src/mex/lens_commands.c src/mex/export_commands.c
