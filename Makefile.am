AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE $(HDF5_CFLAGS) $(FFTW_CFLAGS) $(YAML_CFLAGS) \
	$(NLOPT_CFLAGS) $(OCTAVE_CPPFLAGS)
# The two floating-point flags allow fused multiply-adds and vector square roots; neither reorders.
AM_CFLAGS = -std=c11 -fPIC -fvisibility=hidden -fexceptions -pthread \
	-ffp-contract=fast -fno-math-errno \
	-Wall -Wextra -Wshadow -Wconversion -Wno-missing-field-initializers

noinst_LIBRARIES = libcore.a libgateways.a

kernels = src/kernel/attention.c src/kernel/descent.c src/kernel/linear.c src/kernel/pointwise.c \
	src/kernel/poles.c src/kernel/product.c src/kernel/spectrum.c src/kernel/transpose.c \
	src/kernel/walk.c src/kernel/kernels.h src/kernel/ops.h src/kernel/simd.h

libcore_a_SOURCES = $(kernels) src/kernel/dispatch.c src/base/context.c src/base/context.h \
	src/base/cpu.c src/base/cpu.h src/base/cubic.c src/base/cubic.h src/base/fft.c src/base/fft.h \
	src/base/lapack.c src/base/lapack.h src/base/pool.c src/base/pool.h src/base/random.h \
	src/base/sort.h src/data/bands.c src/data/bands.h src/data/interpolate.c src/data/interpolate.h \
	src/data/levels.c src/data/levels.h src/data/metrics.c src/data/metrics.h src/data/neighbours.c \
	src/data/neighbours.h src/data/resonance.c src/data/resonance.h src/data/sampling.c \
	src/data/sampling.h src/filter/copies.c src/filter/copies.h src/filter/design.c \
	src/filter/design.h src/filter/goal.c src/filter/goal.h src/filter/gssg.c src/filter/gssg.h \
	src/filter/reading.h src/filter/tandem.c src/filter/tandem.h src/geometry/clearance.c \
	src/geometry/clearance.h src/geometry/outline.c src/geometry/outline.h src/geometry/sites.c \
	src/geometry/sites.h src/io/foreign_hdf5.c src/io/foreign_hdf5.h src/io/gds.c \
	src/io/hdf5_session.c src/io/hdf5_session.h src/io/layout_files.h src/io/number.c \
	src/io/number.h src/io/rehearsal.c src/io/rehearsal.h src/io/replace.c src/io/replace.h \
	src/io/sink.c src/io/sink.h src/io/site_list.c src/io/store.h src/io/store_read.c \
	src/io/store_write.c src/io/text_table.c src/io/text_table.h src/io/yaml_data.c \
	src/io/yaml_data.h src/lens/aim.c src/lens/aim.h src/lens/aperture.h src/lens/assign.c \
	src/lens/assign.h src/lens/diffraction.h src/lens/limits.c src/lens/limits.h src/lens/match.c \
	src/lens/propagate.c src/lens/rings.c src/lens/rings.h src/lens/spot.c src/lens/spot.h \
	src/model/inputs.c src/model/model.h src/model/outputs.c src/model/predict.c src/model/probe.c \
	src/model/probe.h src/net/builder.c src/net/net.c src/net/net.h src/net/resample.c \
	src/net/resample.h src/rcwa/basis.c src/rcwa/basis.h src/rcwa/matrix.c src/rcwa/matrix.h \
	src/rcwa/modes.c src/rcwa/modes.h src/rcwa/pattern.c src/rcwa/pattern.h src/rcwa/permittivity.c \
	src/rcwa/permittivity.h src/rcwa/plan.c src/rcwa/plan.h src/rcwa/rcwa.h src/rcwa/scattering.c \
	src/rcwa/scattering.h src/rcwa/simulate.c src/search/local.c src/search/local.h \
	src/search/psoga.c src/search/psoga.h src/search/region.c src/search/region.h \
	src/train/optimiser.c src/train/optimiser.h src/train/supervised.c src/train/supervised.h \
	src/train/trainer.c src/train/trainer.h
core = libcore.a

# The kernels again for each wider instruction set; dispatch.c picks one at run time.
if X86_64
noinst_LIBRARIES += libavx2.a libavx512.a
libavx2_a_SOURCES = $(kernels)
libavx2_a_CFLAGS = $(AM_CFLAGS) -DGS_BUILD=avx2 -mavx2 -mfma
libavx512_a_SOURCES = $(kernels)
libavx512_a_CFLAGS = $(AM_CFLAGS) -DGS_BUILD=avx512 -mavx512f -mavx512dq -mfma \
	-mprefer-vector-width=512
core += libavx2.a libavx512.a
endif

libgateways_a_SOURCES = src/mex/band_commands.c src/mex/commands.h src/mex/data_commands.c \
	src/mex/design_commands.c src/mex/export_commands.c src/mex/field_commands.c src/mex/gateway.c \
	src/mex/gateway.h src/mex/glsat_core.c src/mex/glsat_files.c src/mex/import_commands.c \
	src/mex/lens_commands.c src/mex/model_commands.c src/mex/readers.c src/mex/solver_commands.c \
	src/mex/store_commands.c src/mex/train_commands.c

mex_files = inst/private/glsat_core.mex inst/private/glsat_files.mex
all-local: $(mex_files)
CLEANFILES = $(mex_files)

# Linked under another name first: a running Octave may have the old file mapped.
# mkoctfile gets this compiler, since it may remember one from the machine that built Octave.
link_mex = $(AM_V_GEN)$(MKDIR_P) inst/private && \
	CC='$(CC)' CXX='$(CC)' CXXLD='$(CC)' $(MKOCTFILE) --mex -o $@.new.mex

inst/private/glsat_core.mex: libgateways.a $(core)
	$(link_mex) src/mex/glsat_core.$(OBJEXT) libgateways.a $(core) $(FFTW_LIBS) $(NLOPT_LIBS) \
	$(BLAS_LIBS) && mv $@.new.mex $@

inst/private/glsat_files.mex: libgateways.a $(core)
	$(link_mex) src/mex/glsat_files.$(OBJEXT) libgateways.a $(core) $(HDF5_LIBS) $(YAML_LIBS) \
	$(BLAS_LIBS) && mv $@.new.mex $@

check_PROGRAMS = tests/c/unit_tests
tests_c_unit_tests_SOURCES = tests/c/check.c tests/c/check.h tests/c/fixture.c tests/c/fixture.h \
	tests/c/test_base.c tests/c/test_data.c tests/c/test_kernels.c tests/c/test_lens.c \
	tests/c/test_solver.c tests/c/test_store.c tests/c/test_text.c tests/c/test_training.c
tests_c_unit_tests_LDADD = $(core) $(HDF5_LIBS) $(YAML_LIBS) $(FFTW_LIBS) \
	$(NLOPT_LIBS) $(BLAS_LIBS) -lm
TESTS = $(check_PROGRAMS)

EXTRA_DIST = DESCRIPTION INDEX quickstart src/Makefile doc inst tests/bench tests/octave README.md NEWS \
	tests/fuzz build_for_matlab.m

dist-hook:
	find $(distdir) \( -name '*.mex' -o -name __pycache__ \) -prune -exec rm -rf {} +

print-flags:
	@echo $(AM_CPPFLAGS) $(AM_CFLAGS)
