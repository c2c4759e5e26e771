# The everyday commands. CMake does the building, and tools/setup installs whatever a command lacks.

BUILD ?= build
# WebAssembly is the same whichever compiler builds the rest, so all builds share this folder.
WASM ?= build/wasm
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
QUIETLY = --log-level=WARNING --no-warn-unused-cli
MAKEFLAGS += --no-print-directory

# By itself CMake would read these only in a new build folder, and CPPFLAGS never. Those not set stay as they were.
FLAGS = $(if $(CPPFLAGS)$(CFLAGS),-DCMAKE_C_FLAGS="$$CPPFLAGS $$CFLAGS") \
        $(if $(CPPFLAGS)$(CXXFLAGS),-DCMAKE_CXX_FLAGS="$$CPPFLAGS $$CXXFLAGS") \
        $(if $(LDFLAGS),-DCMAKE_EXE_LINKER_FLAGS="$$LDFLAGS" -DCMAKE_SHARED_LINKER_FLAGS="$$LDFLAGS")

# Arguments: the set of packages, and options for CMake.
define build
	@tools/setup $(1)
	@cmake -S . -B $(BUILD) $(QUIETLY) $(FLAGS) $(2) $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) --parallel $(JOBS)
endef

.PHONY: all run web page install uninstall deb wheel dist distcheck interface test-programs test bench lint format clean

all:
	$(call build,build)

# The build shows only its errors and warnings.
run:
	@[ -e $(BUILD)/nonet ] || echo "Building nonet. The first time, this takes a minute or two." >&2
	@$(MAKE) all >/dev/null
	$(BUILD)/nonet solve examples/hard.txt

web: all page

# $(BUILD)/nonet.html, the folder $(BUILD)/site for a static host, and the npm package's files in web/dist.
page:
	@tools/setup web
	@cmake -S . -B $(WASM) $(QUIETLY) -DCMAKE_TOOLCHAIN_FILE=cmake/wasm.cmake >/dev/null
	@cmake --build $(WASM) --parallel $(JOBS)
	@node web/build.js $(WASM)/nonet.wasm $(BUILD)

# Under sudo the build is another user's, and is taken as it is, so that none of its files becomes root's.
install uninstall:
	@if [ -O $(BUILD) ] || [ ! -e $(BUILD)/nonet ]; then $(MAKE) all; fi
	@DESTDIR="$(DESTDIR)" tools/install $@ $(BUILD) "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

# $(BUILD)/nonet_VERSION_ARCHITECTURE.deb
deb: web
	@tools/setup deb
	@cd $(BUILD) && cpack

# $(BUILD)/nonet-VERSION-cp39-abi3-PLATFORM.whl, around the library of this build.
wheel:
	@tools/setup wheel
	@cmake -S . -B $(BUILD) $(QUIETLY) $(FLAGS) $(CMAKE_FLAGS) >/dev/null
	@NONET_BUILD=$(BUILD) tools/python -m pip wheel --quiet --no-build-isolation --no-index --wheel-dir $(BUILD) .
	@ls $(BUILD)/nonet-*.whl

# $(BUILD)/nonet-VERSION.tar.gz
dist:
	@tools/archive $(BUILD)

# Installs in every way, in temporary folders, and uses what was installed.
distcheck: deb wheel dist
	@tools/setup distcheck
	@BUILD=$(abspath $(BUILD)) python3 -B -m unittest discover --start-directory tests/install $(UNITTEST_FLAGS)

# Rewrites the record of what later releases must keep. `make distcheck` compares with it.
interface: all
	@tools/setup interface
	@tools/interface.py --rewrite $(BUILD)

test-programs:
	$(call build,test,-DNONET_TESTS=ON)

test: page test-programs
	@cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS) $(CTEST_FLAGS)

# For example: make bench BENCH_FLAGS='speed --peer "mine=./mine {}"'
bench:
	$(call build,bench,-DNONET_BENCH=ON)
	@python3 -B bench/bench.py --build $(BUILD) $(BENCH_FLAGS)

lint:
	@tools/setup lint
	@JOBS=$(JOBS) tools/lint $(BUILD)/lint

format:
	@tools/setup format
	@tools/lint --format

clean:
	rm -rf $(BUILD)
