# Linux is what is tested. The macOS branches are untested.

PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
LIBDIR     ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR    ?= $(PREFIX)/share
DOCDIR     ?= $(DATADIR)/doc/cf
CARGO      ?= cargo
CFLAGS     ?= -O2 -g
WARNINGS   := -Wall -Wextra -pedantic

VERSION   := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOVERSION := 1
CARGO_TARGET_DIR ?= target
RELEASE   := $(CARGO_TARGET_DIR)/release
CARGO_BUILD := $(CARGO) build --release --locked --target-dir "$(CARGO_TARGET_DIR)"

ifeq ($(shell uname -s),Darwin)
SHARED      := libcf.dylib
SONAME      := libcf.$(SOVERSION).dylib
REALNAME    := libcf.$(SOVERSION).$(VERSION).dylib
SYSTEM_LIBS :=
DROP_UNUSED := -Wl,-dead_strip
else
SHARED      := libcf.so
SONAME      := libcf.so.$(SOVERSION)
REALNAME    := $(SONAME).$(VERSION)
# Needed before glibc 2.34. Rust also names -lgcc_s, but that breaks -static.
SYSTEM_LIBS := -lpthread -ldl -lm
DROP_UNUSED := -Wl,--gc-sections
endif
# The static library is one object. Without DROP_UNUSED every program would carry its opening book.
STATIC_FLAGS := $(DROP_UNUSED) $(SYSTEM_LIBS)

HEADERS     := $(wildcard include/*.h include/course/*.h)
C_PROGRAMS  := playHumanVsHuman playHumanVsAI nimSpiel jogoNim
PROGRAMS    := connect4 nim-game
# Listing the sources lets `sudo make install` run without cargo after a `make`.
sources      = Cargo.toml Cargo.lock .cargo/config.toml $(shell find $(1) -type f -not -path '*/tests/*')
COMPILE      = $(CC) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Iinclude/course -Iinclude
LINK         = build/libcf.a $(LDFLAGS) $(STATIC_FLAGS)

.PHONY: all lib play test bench headers install uninstall clean
.DELETE_ON_ERROR:

all: lib $(C_PROGRAMS:%=build/%) $(PROGRAMS:%=build/%)
lib: build/libcf.a build/$(SHARED)

include packaging/static.mk

build/$(SHARED): build/libcf.a
	$(CARGO_BUILD) -p cf-ffi
	install -m 755 "$(RELEASE)/$(SHARED)" build/$(SONAME)
	ln -sf $(SONAME) $@

build/connect4: $(call sources,cf-core cf-formats cli-support cf-course cf-cli include c-examples)
	$(CARGO_BUILD) -p cf-cli
	@mkdir -p build
	install -m 755 "$(RELEASE)/connect4" $@

build/nim-game: $(call sources,nim-core cf-formats cli-support nim-cli)
	$(CARGO_BUILD) -p nim-cli
	@mkdir -p build
	install -m 755 "$(RELEASE)/nim-game" $@

build/%: c-examples/%.c build/libcf.a $(HEADERS)
	$(COMPILE) -o $@ $< $(LINK)

# CF names a student's own source file; ARGS goes to the game. The environment is not asked,
# because the README uses $CF for the checkout.
ifeq ($(origin CF),command line)
play: build/libcf.a
	$(COMPILE) -o build/playWithOwnCF c-examples/playHumanVsAI.c "$(CF:~/%=$(HOME)/%)" $(LINK)
	@build/playWithOwnCF $(ARGS)
else
play: build/playHumanVsAI
	@build/playHumanVsAI $(ARGS)
endif

test: all
	$(CARGO) test --workspace --locked

# TWIN names another header with the functions of cf-ffi/tests/c/twin.h.
TWIN ?= cf-ffi/tests/c/twin.h
bench: all
	$(COMPILE) -O2 -DTWIN='"$(abspath $(TWIN))"' -o build/bench-best-move bench/best_move.c $(LINK)
	build/bench-best-move
	$(CARGO) bench --locked -q -p nim-core --bench grundy

headers:
	UPDATE_HEADERS=1 $(CARGO) test --locked -p cf-ffi --test headers committed

include packaging/install.mk

clean:
	rm -rf build
	$(CARGO) clean
