# Each target installs the tools that it lacks into this folder, and looks for them there first.
export KNIGHT_SPIRIT_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/knight-spirit
export PATH := $(KNIGHT_SPIRIT_CACHE)/bin:$(KNIGHT_SPIRIT_CACHE)/conda/bin:$(PATH)
# Make 3.81 ignores the PATH above for commands that it runs without a shell.
SHELL := /usr/bin/env sh

NPM := npm --prefix www
WASM := --target wasm32-unknown-unknown

.PHONY: play build pkg site command test lint test-native test-wasm test-page test-deep bench release-check
.PHONY: pkg-others tools browser
.NOTPARALLEL:

play: site
	$(NPM) run --silent serve

build: site command

pkg: tools
	wasm-pack build --target web
	node scripts/crate-licences.mjs >pkg/LICENSE.crates.txt

# The package for wasm-pack's other targets, which the tests of the manual's examples use.
pkg-others: tools
	wasm-pack build --out-dir target/pkg-bundler
	wasm-pack build --target nodejs --out-dir target/pkg-nodejs

site: pkg www/node_modules/.package-lock.json
	$(NPM) run --silent build

command: tools
	cargo build --release --locked

test: lint test-native test-wasm test-page

lint: pkg www/node_modules/.package-lock.json
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets $(WASM) -- -D warnings
	cargo clippy --locked $(WASM) --no-default-features --features js -- -D warnings
	cargo clippy --locked $(WASM) --no-default-features -- -D warnings
	www/node_modules/.bin/biome ci --error-on-warnings
	$(NPM) run --silent types

test-native: tools
	cargo test

test-wasm: tools
	wasm-pack test --node

test-page: site pkg-others browser
	node --test tests/package.test.mjs tests/trace.test.mjs
	$(NPM) run --silent test

# The exhaustive tests, which take minutes. Run them after any change to the search or its databases.
test-deep: tools
	cargo test --locked --lib --test deep -- --ignored --nocapture

bench: site browser
	PLAIN_BFS_MS=$$(cargo bench --quiet --locked --bench solver -- --plain-bfs) && \
	  export PLAIN_BFS_MS && cargo bench --locked --bench '*' && node benches/wasm.mjs
	$(NPM) run --silent bench

release-check: build browser
	scripts/release-check

tools:
	@scripts/setup tools
	@scripts/setup node

browser: www/node_modules/.package-lock.json
	@scripts/setup chromium

www/node_modules/.package-lock.json: www/package-lock.json
	@scripts/setup node
	$(NPM) ci --no-audit --no-fund
