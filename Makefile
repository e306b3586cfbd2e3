# docs/install.md says what has been tested on which system.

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
# The C compiler decides which system this builds for.
SYSTEM    := $(shell $(CC) -dumpmachine)

ifneq ($(findstring -w64-,$(SYSTEM)),)
# Windows gets only the static library, since a DLL would never call a program's own cfState.
RUST_TARGET ?= x86_64-pc-windows-gnu
EXE         := .exe
SYSTEM_LIBS := -lntdll
DROP_UNUSED := -Wl,--gc-sections
else ifneq ($(findstring -apple-,$(SYSTEM))$(findstring -macos,$(SYSTEM)),)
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

RELEASE     := $(CARGO_TARGET_DIR)/$(RUST_TARGET:%=%/)release
CARGO_FLAGS := --release --locked --target-dir "$(CARGO_TARGET_DIR)" $(RUST_TARGET:%=--target %)
# This is expanded only by a rule that needs Rust.
RUST         = $(if $(shell command -v $(firstword $(CARGO))),$(CARGO),$(error This needs Rust, and cargo was not found. Get it from https://rustup.rs, and then open a new terminal))
CARGO_BUILD  = $(RUST) build $(CARGO_FLAGS)

HEADERS     := $(wildcard include/*.h include/course/*.h)
C_PROGRAMS  := playHumanVsHuman playHumanVsAI nimSpiel jogoNim
PROGRAMS    := connect4 nim-game
# The folder from which those two are installed and tested. Only the tests set it.
CF_PROGRAMS ?= build
# Listing the sources lets `sudo make install` run without cargo after a `make`.
sources      = Cargo.toml Cargo.lock .cargo/config.toml $(shell find $(1) -type f -not -path '*/tests/*')
COMPILE      = $(CC) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Iinclude/course -Iinclude
LINK         = build/libcf.a $(LDFLAGS) $(STATIC_FLAGS)

.PHONY: all lib play test test-release bench headers archive install uninstall clean
.DELETE_ON_ERROR:

all: lib $(C_PROGRAMS:%=build/%$(EXE)) $(PROGRAMS:%=$(CF_PROGRAMS)/%$(EXE))
lib: build/libcf.a $(SHARED:%=build/%)

include packaging/static.mk
include packaging/python.mk
include packaging/web.mk

$(SHARED:%=build/%): build/libcf.a
	$(CARGO_BUILD) -p cf-ffi
	install -m 755 "$(RELEASE)/$(SHARED)" build/$(SONAME)
	ln -sf $(SONAME) $@

# Built together, the two programs share their compiled dependencies.
$(PROGRAMS:%=build/%$(EXE)): $(call sources,cf-core cf-formats cli-support cf-course cf-cli nim-core nim-cli include c-examples)
	$(CARGO_BUILD) -p cf-cli -p nim-cli
	@mkdir -p build
	install -m 755 "$(RELEASE)/$(@F)" $@

build/%$(EXE): c-examples/%.c build/libcf.a $(HEADERS)
	$(COMPILE) -o $@ $< $(LINK)

# CF names a student's own source file; ARGS goes to the game. The environment is not asked,
# because the README uses $CF for the checkout.
ifeq ($(origin CF),command line)
play: build/libcf.a
	$(COMPILE) -o build/playWithOwnCF c-examples/playHumanVsAI.c "$(CF:~/%=$(HOME)/%)" $(LINK)
	@build/playWithOwnCF $(ARGS)
else
play: build/playHumanVsAI$(EXE)
	@build/playHumanVsAI $(ARGS)
endif

CARGO_TEST = $(RUST) test --workspace --locked --target-dir "$(CARGO_TARGET_DIR)"

# The C library is tested as it is shipped. Optimising the two programs takes minutes, so these tests
# use cargo's own builds of them, which have optimised cores and check for overflow too.
# Optimising the library uses one core, so the tests are compiled meanwhile.
test:
	$(MAKE) lib & $(CARGO_TEST) --no-run; tests=$$?; wait $$! && exit $$tests
	CF_PROGRAMS="$(CARGO_TARGET_DIR)/debug" $(CARGO_TEST)

# The tests that run or install the two programs, once more with the optimised ones.
test-release: all
	CF_PROGRAMS=build $(CARGO_TEST) --test commands
	CF_PROGRAMS=build $(CARGO_TEST) --test libcf install::

# TWIN names another header with the functions of cf-ffi/tests/c/twin.h.
TWIN ?= cf-ffi/tests/c/twin.h
bench: all
	$(COMPILE) -O2 -DTWIN='"$(abspath $(TWIN))"' -o build/bench-best-move bench/best_move.c $(LINK)
	build/bench-best-move
	$(CARGO) bench --locked -q -p nim-core --bench grundy

headers:
	UPDATE_HEADERS=1 $(CARGO) test --locked -p cf-ffi --test libcf headers::committed

# What a user needs without Rust. It keeps the checkout's layout, so the README's commands work in it.
archive: all
	@mkdir -p dist
	tar -czf dist/cf-$(VERSION)-$(SYSTEM).tar.gz README.md CHANGELOG.md LICENSE-* docs c-examples include \
		build/libcf.* $(PROGRAMS:%=build/%$(EXE)) $(C_PROGRAMS:%=build/%$(EXE))

include packaging/install.mk

clean:
	rm -rf build
	$(CARGO) clean
