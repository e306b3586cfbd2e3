# `make install` and `make uninstall`, included by the Makefile.

# Paths reach the shell in its environment, so that no character in them can be taken for syntax.
install uninstall: export CF_STAGE        = $(DESTDIR)
install uninstall: export CF_PREFIX       = $(PREFIX)
install uninstall: export CF_BINDIR       = $(BINDIR)
install uninstall: export CF_LIBDIR       = $(LIBDIR)
install uninstall: export CF_INCLUDEDIR   = $(INCLUDEDIR)
install uninstall: export CF_DATADIR      = $(DATADIR)
install uninstall: export CF_DOCDIR       = $(DOCDIR)
install uninstall: export CF_VERSION      = $(VERSION)
install uninstall: export CF_SONAME       = $(SONAME)
install uninstall: export CF_STATIC_FLAGS = $(STATIC_FLAGS)

INCLUDE_TO := $$CF_STAGE$$CF_INCLUDEDIR
LIB_TO     := $$CF_STAGE$$CF_LIBDIR
BIN_TO     := $$CF_STAGE$$CF_BINDIR
DATA_TO    := $$CF_STAGE$$CF_DATADIR
DOC_TO     := $$CF_STAGE$$CF_DOCDIR
PKGCONFIG  := cf.pc cf-course.pc
CMAKE      := cfConfig.cmake cfConfigVersion.cmake
FILL_IN    := awk -f packaging/fill-in.awk

# The manual keeps the checkout's layout, so that its links to pages, examples and headers work.
DOC_FOLDERS := docs c-examples include
DOCUMENTS   := README.md CHANGELOG.md $(wildcard LICENSE-* docs/*.md docs/*.png c-examples/*.c include/*.h)

# Where a program's man page and completions go, with % for its name.
MAN  := man/man1/%.1
BASH := bash-completion/completions/%
ZSH  := zsh/site-functions/_%
FISH := fish/vendor_completions.d/%.fish
# $(call generate,PLACE,ARGUMENTS) saves what each program prints for those arguments.
generate = install -d "$(DATA_TO)/$(dir $(1))" && umask 022 \
	$(foreach p,$(PROGRAMS),&& $(CF_PROGRAMS)/$(p) $(2) >"$(DATA_TO)/$(subst %,$(p),$(1))")

install: all
	@$(FILL_IN) packaging/cf.pc.in >/dev/null # Refuses an impossible path before anything is copied.
	install -d "$(BIN_TO)"
	install -m 755 $(PROGRAMS:%=$(CF_PROGRAMS)/%) "$(BIN_TO)"
	$(call generate,$(MAN),man)
	$(call generate,$(BASH),completions bash)
	$(call generate,$(ZSH),completions zsh)
	$(call generate,$(FISH),completions fish)
	install -d "$(INCLUDE_TO)/cf-course" "$(LIB_TO)/pkgconfig" "$(LIB_TO)/cmake/cf"
	install -m 644 include/*.h "$(INCLUDE_TO)"
	install -m 644 include/course/*.h "$(INCLUDE_TO)/cf-course"
	install -m 644 build/libcf.a "$(LIB_TO)"
	install -m 755 build/$(SONAME) "$(LIB_TO)/$(REALNAME)"
	ln -sf $(REALNAME) "$(LIB_TO)/$(SONAME)"
	ln -sf $(SONAME) "$(LIB_TO)/$(SHARED)"
	umask 022; for f in $(PKGCONFIG); do $(FILL_IN) packaging/$$f.in >"$(LIB_TO)/pkgconfig/$$f" || exit; done
	umask 022; for f in $(CMAKE); do $(FILL_IN) packaging/$$f.in >"$(LIB_TO)/cmake/cf/$$f" || exit; done
	install -d $(DOC_FOLDERS:%="$(DOC_TO)/%")
	for f in $(DOCUMENTS); do install -m 644 $$f "$(DOC_TO)/$$f" || exit; done

uninstall:
	rm -f $(PROGRAMS:%="$(BIN_TO)/%")
	rm -f $(foreach place,$(MAN) $(BASH) $(ZSH) $(FISH),$(PROGRAMS:%="$(DATA_TO)/$(place)"))
	rm -f $(patsubst include/%,"$(INCLUDE_TO)/%",$(subst course/,cf-course/,$(HEADERS)))
	rm -f $(patsubst %,"$(LIB_TO)/%",libcf.a $(SHARED) $(SONAME) $(REALNAME))
	rm -f $(PKGCONFIG:%="$(LIB_TO)/pkgconfig/%") $(CMAKE:%="$(LIB_TO)/cmake/cf/%")
	rm -f $(DOCUMENTS:%="$(DOC_TO)/%")
	rmdir $(DOC_FOLDERS:%="$(DOC_TO)/%") "$(DOC_TO)" 2>/dev/null || true
	rmdir "$(INCLUDE_TO)/cf-course" "$(LIB_TO)/cmake/cf" 2>/dev/null || true
