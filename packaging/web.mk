# `make web` and `make serve`, included by the Makefile.

WASM := wasm32-unknown-unknown
PORT ?= 4173
.PHONY: web serve

# Vite takes the module and its binding from here. Every browser since 2023 has the vector instructions.
# By itself the compiler leaves the loops over a line's directions rolled up, which costs a fifth of the speed.
build/solver/solver.js: $(call sources,cf-core/src cf-core/data cf-formats nim-core cf-web/src cf-web/bind) cf-web/Cargo.toml
	@test -d "$$(rustc --print sysroot)/lib/rustlib/$(WASM)" || \
		{ echo "The page needs one more target of Rust: rustup target add $(WASM)" >&2; false; }
	RUSTFLAGS="-C target-feature=+simd128 -C llvm-args=-unroll-threshold=800" \
		$(RUST) build --release --locked --target-dir "$(CARGO_TARGET_DIR)" --target $(WASM) -p cf-web
	$(RUST) run -q --locked --target-dir "$(CARGO_TARGET_DIR)" -p cf-web-bind --features generator -- \
		"$(CARGO_TARGET_DIR)/$(WASM)/release/cf_web.wasm" $(@D)
	echo '{"type": "module"}' >$(@D)/package.json

cf-web/node_modules: cf-web/package-lock.json
	cd cf-web && npm ci --no-audit --no-fund
	@touch $@

web: build/solver/solver.js cf-web/node_modules
	cd cf-web && npx vite build

serve: web
	cd cf-web && npx vite preview --port $(PORT)
