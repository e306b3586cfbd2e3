# build/libcf.a, included by the Makefile.
#
# The archive that cargo writes also holds Rust's own sqrt, fmod and many more, which a linker would
# prefer to the C library's. So we link what our functions need into one object, and make every name
# in it local except the public ones.

OBJCOPY ?= $(shell command -v objcopy || command -v llvm-objcopy || \
	ls "$$(rustc --print sysroot)"/lib/rustlib/*/bin/rust-objcopy 2>/dev/null)

# What a program may define itself. These symbols are weak.
REPLACEABLE := cfNextPlayer cfNewCF cfDeleteCF cfShowCF cfShowCFIn cfIsMove cfMakeMove \
	cfMkNextGeneration cfNextGeneration cfDeleteGeneration cfHasWinner cfFinished cfState \
	cfEvalState cfBestMove cfAlphaBeta speicherAlloc speicherFree printStorage
PUBLIC := cf[A-Z]* nim[A-Z]* speicherAlloc speicherFree printStorage
# A linker keeps one .group of each name, so ours would clash with that of another Rust library.
# The .llvm sections are bitcode, which tools with an older LLVM plugin fail to read.
UNWANTED_SECTIONS := .group .llvmbc .llvmcmd .llvm_addrsig
LINK_SHARED := echo "warning: programs with their own cf functions may not link; install objcopy" >&2

build/libcf.a: $(call sources,cf-core nim-core cf-ffi) Makefile packaging/static.mk
	$(CARGO_BUILD) -p cf-ffi
	@mkdir -p build
	cp "$(RELEASE)/libcf.a" $@
ifeq ($(OBJCOPY),)
	@$(LINK_SHARED)
else ifeq ($(SHARED),libcf.dylib)
	@"$(OBJCOPY)" --strip-debug $(REPLACEABLE:%=-W _%) $@ || $(LINK_SHARED)
else ifeq ($(EXE),.exe)
	@"$(OBJCOPY)" --strip-debug $(REPLACEABLE:%=-W %) $@
else
	@"$(OBJCOPY)" --strip-debug $(UNWANTED_SECTIONS:%=-R %) $@
	@$(CC) -r -nostdlib $(REPLACEABLE:%=-u %) -o build/cf.o $@
	@"$(OBJCOPY)" --wildcard $(PUBLIC:%=-G '%') $(REPLACEABLE:%=-W %) build/cf.o
	@rm $@ && $(AR) rcs $@ build/cf.o && rm build/cf.o
endif
