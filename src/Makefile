# pkg install runs make in this folder; the build itself is one level up.
all:
	cd .. && { test -x configure || autoreconf --install; } && ./configure && $(MAKE)
