# The compiled part of the Python module, included by the Makefile. pip asks for it.

PYTHON_LIBRARY := $(if $(EXE),cf_python.dll,$(SHARED:libcf.%=libcf_python.%))
# Python's own functions are found when it loads the module.
PYTHON_LINK    := $(if $(filter %.dylib,$(SHARED)),-- -C link-arg=-undefined -C link-arg=dynamic_lookup)

build/_native.abi3.so build/_native.pyd: $(call sources,cf-core cf-formats nim-core cf-python/src) cf-python/Cargo.toml
	PYO3_BUILD_EXTENSION_MODULE=1 $(RUST) rustc $(CARGO_FLAGS) -p cf-python $(PYTHON_LINK)
	@mkdir -p build
	install -m 755 "$(RELEASE)/$(PYTHON_LIBRARY)" $@
