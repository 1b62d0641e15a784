AC_INIT([glsat], [0.1.0])
AC_CONFIG_SRCDIR([src/base/context.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects serial-tests tar-ustar])
AM_SILENT_RULES([yes])
: "${CFLAGS=-g -O3}"
AC_PROG_CC
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB
AC_CANONICAL_HOST

dnl Collects what is missing, so that one message names every package.
missing=
AC_DEFUN([GS_NEED], [missing="$missing $1"])

AC_ARG_VAR([MKOCTFILE], [the mkoctfile of the Octave to build for])
AC_PATH_PROG([MKOCTFILE], [mkoctfile])
AS_IF([test -n "$MKOCTFILE"],
      [AC_SUBST([OCTAVE_CPPFLAGS], ["-isystem `$MKOCTFILE -p OCTINCLUDEDIR`"])],
      [GS_NEED([octave octave-dev])])

AC_PATH_PROG([PKG_CONFIG], [pkg-config])
AS_IF([test -n "$PKG_CONFIG"], [], [GS_NEED([pkg-config])])

AC_CHECK_INCLUDES_DEFAULT

dnl GS_LIBRARY(VARIABLE, pkg-config module, Debian package, header, library)
dnl The last two serve where there is no module, as for conda-forge's HDF5.
AC_DEFUN([GS_LIBRARY], [
AC_ARG_VAR([$1_CFLAGS], [compiler flags for $2, in place of pkg-config's])
AC_ARG_VAR([$1_LIBS], [linker flags for $2, in place of pkg-config's])
AC_MSG_CHECKING([for $2])
AS_IF([test -n "$$1_LIBS"], [AC_MSG_RESULT([$$1_LIBS])],
      [test -n "$PKG_CONFIG" && $PKG_CONFIG --exists '$2'],
      [$1_CFLAGS=`$PKG_CONFIG --cflags '$2' | sed 's/-I\//-isystem \//g'`
       $1_LIBS=`$PKG_CONFIG --libs '$2'`
       AC_MSG_RESULT([yes])],
      [AC_MSG_RESULT([no])
       AC_CHECK_HEADER([$4], [$1_LIBS=-l$5], [GS_NEED([$3])])])])

GS_LIBRARY([BLAS], [openblas], [libopenblas-dev], [openblas_config.h], [openblas])
GS_LIBRARY([HDF5], [hdf5], [libhdf5-dev], [hdf5.h], [hdf5])
GS_LIBRARY([FFTW], [fftw3], [libfftw3-dev], [fftw3.h], [fftw3])
GS_LIBRARY([YAML], [yaml-0.1], [libyaml-dev], [yaml.h], [yaml])
GS_LIBRARY([NLOPT], [nlopt], [libnlopt-dev], [nlopt.h], [nlopt])

AS_IF([test -n "$missing"],
      [AC_MSG_ERROR([something is missing. On Debian or Ubuntu: apt-get install$missing])])

AM_CONDITIONAL([X86_64], [test "$host_cpu" = x86_64])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
