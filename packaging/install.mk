# `make install` and `make uninstall`, included by the Makefile.

INCLUDE_TO := $(DESTDIR)$(INCLUDEDIR)
LIB_TO     := $(DESTDIR)$(LIBDIR)
BIN_TO     := $(DESTDIR)$(BINDIR)
DATA_TO    := $(DESTDIR)$(DATADIR)
PKGCONFIG  := cf.pc cf-course.pc
CMAKE      := cfConfig.cmake cfConfigVersion.cmake
FILL_IN    := sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
	-e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@VERSION@|$(VERSION)|' -e 's|@SONAME@|$(SONAME)|' \
	-e 's|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|'

# Where a program's man page and completions go, with % for its name.
MAN  := man/man1/%.1
BASH := bash-completion/completions/%
ZSH  := zsh/site-functions/_%
FISH := fish/vendor_completions.d/%.fish
# $(call generate,PLACE,ARGUMENTS) saves what each program prints for those arguments.
generate = install -d "$(DATA_TO)/$(dir $(1))" && umask 022 \
	$(foreach p,$(PROGRAMS),&& build/$(p) $(2) >"$(DATA_TO)/$(subst %,$(p),$(1))")

install: all
	install -d "$(BIN_TO)"
	install -m 755 $(PROGRAMS:%=build/%) "$(BIN_TO)"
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

uninstall:
	rm -f $(PROGRAMS:%="$(BIN_TO)/%")
	rm -f $(foreach place,$(MAN) $(BASH) $(ZSH) $(FISH),$(PROGRAMS:%="$(DATA_TO)/$(place)"))
	rm -f $(patsubst include/%,"$(INCLUDE_TO)/%",$(subst course/,cf-course/,$(HEADERS)))
	rm -f $(patsubst %,"$(LIB_TO)/%",libcf.a $(SHARED) $(SONAME) $(REALNAME))
	rm -f $(PKGCONFIG:%="$(LIB_TO)/pkgconfig/%") $(CMAKE:%="$(LIB_TO)/cmake/cf/%")
	rmdir "$(INCLUDE_TO)/cf-course" "$(LIB_TO)/cmake/cf" 2>/dev/null || true
