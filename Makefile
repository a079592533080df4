# Each target gets the tools that it needs through scripts/setup.sh.
BUILD := scripts/setup.sh build
TEST := scripts/setup.sh test
BIN := e2e/node_modules/.bin
STYLES := '{static,src,classroom,shell,ui}/**/*.css'
PORT ?= 8080
# The releases whose engine, links and saves must keep working.
RELEASES := e34df9a3d24368b2f60558ef26427047d309a17e 65541e9cba305741b2be8a7087e3a5ad46c99258

.DEFAULT_GOAL := run
.PHONY: modules run dist released-sites check test playwright lint browsers bench release-check pictures

modules:
	@scripts/setup.sh rust scripts/compile.sh

run: modules ## Serve the game on loopback
	mkdir -p target/serve
	$(BUILD) trunk serve --release --locked --dist target/serve --port $(PORT)

dist: modules ## Build the site into dist/ and eight-queens.tar.gz
	$(BUILD) trunk build --release --locked
	tar -czf eight-queens.tar.gz -C dist .
	@echo "==> The site is in dist/ and eight-queens.tar.gz"

released-sites: ## The sites of RELEASES, for the tests; built once on each machine
	for release in $(RELEASES); do $(BUILD) scripts/released-site.sh $$release || exit; done

check: lint ## For everyday use: all that needs no browser and no release build
	$(TEST) cargo test --locked
	$(TEST) node --test e2e/setup.test.js

test: check playwright

playwright: dist released-sites ## The tests in Chromium; ONLY=hints picks some
	$(TEST) $(BIN)/playwright test --config e2e $(ONLY)

lint:
	$(TEST) cargo fmt --all --check
	$(TEST) cargo clippy --locked --all-targets -- -D warnings
	$(TEST) cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings
	$(TEST) $(BIN)/prettier --check --print-width 100 'static/**/*.{js,ts}' 'e2e/**/*.js' $(STYLES)
	$(TEST) $(BIN)/eslint --config e2e/eslint.config.js static e2e $(STYLES)
	$(TEST) $(BIN)/tsc --project static

browsers: dist ## The main journey in Firefox and WebKit
	scripts/setup.sh browsers node --test e2e/engines/journey.js

bench: dist ## Every figure in docs/performance.md; ONLY=press,load picks some
	$(TEST) node e2e/bench/main.js $(ONLY)

release-check: ## The engine as a package and a git dependency, its docs, its promises, and the workflow
	$(BUILD) scripts/check-engine.sh
	for release in $(RELEASES); do scripts/setup.sh semver cargo semver-checks \
	  --package queens-engine --baseline-rev $$release --release-type minor || exit; done
	$(BUILD) actionlint

pictures: dist ## Redraw the icons, the link preview and the README's screenshot
	$(TEST) node e2e/pictures.js
