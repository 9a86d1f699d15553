# Sandtable. `make help` lists the targets.

BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g -flto=auto
FUZZ_SECONDS ?= 600
JOBS ?= $(shell nproc 2>/dev/null || echo 2)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
            -Wmissing-prototypes -Wvla -Wno-missing-field-initializers
SANITIZERS := -pipe -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp

SERVER_PACKAGES := libwebsockets libuv jansson sqlite3 libsodium
CLIENT_PACKAGES := libwebsockets libuv jansson libsodium libedit ncursesw openssl
# Asked of pkg-config once, when a recipe first runs, so that `make run` can install the libraries first.
library_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(1)))
INCLUDES = $(eval INCLUDES := $(call library_flags,$(SERVER_PACKAGES) $(CLIENT_PACKAGES)))$(INCLUDES)
COMPILE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -I. -Iserver $(WARNINGS) $(INCLUDES)

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
COMMON := $(call sources,common)
SERVER := $(call sources,server)
CLIENT := $(call sources,client-cli)
UNIT := $(call sources,tests/unit)
EMBEDDED := $(sort $(wildcard server/games/*/data/*.json server/games/*/guide.json \
                              schema/migrations/*.sql) \
                   $(shell find server/web -type f \( -name '*.html' -o -name '*.js' \
                                                   -o -name '*.css' -o -name '*.svg' \)))
SERVER_OBJECTS := $(call objects,$(COMMON) $(SERVER)) $(BUILD)/obj/embedded_files.o
CLIENT_OBJECTS := $(call objects,$(COMMON) $(CLIENT))
UNIT_OBJECTS := $(call objects,$(UNIT)) \
                $(filter-out %/main.o,$(sort $(SERVER_OBJECTS) $(CLIENT_OBJECTS)))
C_FILES := $(sort $(shell find common server client-cli tests -name '*.[ch]'))

.PHONY: all programs run test test-faults test-programs sanitized soak faults fuzz fuzzers arena bench bench-programs fixture lint format typecheck install clean help
.PHONY: uninstall deb test-deploy
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

all: ## Build both programs
	@scripts/packages.sh check build
	@$(MAKE) -j$(JOBS) programs

run: ## Install what is missing, build, and play the computer
	@scripts/packages.sh install build
	@$(MAKE) -s -j$(JOBS) programs
	@scripts/run.sh $(BUILD)

test: ## Install what is missing and run the tests, under ASan and UBSan
	@scripts/packages.sh install build test
	@$(MAKE) -s sanitized
	@scripts/test.sh $(BUILD)/sanitized

test-faults: ## Test crashes, full disks, floods and rights briefly, under ASan and UBSan
	@scripts/packages.sh install build test
	@$(MAKE) -s sanitized
	@SANDTABLE_BUILD=$(BUILD)/sanitized node --test --test-concurrency=$(JOBS) \
	    --test-reporter=./tests/blackbox/support/reporter.js tests/blackbox/faults-*.test.js

soak: all ## Play many more random and computer matches than `make test` has time for
	@scripts/packages.sh install test
	@$(MAKE) -s -j$(JOBS) test-programs
	@scripts/soak.sh $(BUILD)

faults: all ## Kill the server 200 times, fail each write and sync in turn, and run it under valgrind
	@scripts/packages.sh install test faults
	@$(MAKE) -s $(BUILD)/faults.so
	@SANDTABLE_BUILD=$(BUILD) SANDTABLE_THOROUGH=1 node --test --test-concurrency=$(JOBS) --test-reporter=spec \
	    tests/blackbox/faults-*.test.js tests/faults/*.test.js

fuzz: ## Run libFuzzer on each of our parsers, for FUZZ_SECONDS each
	@scripts/packages.sh install build fuzz
	@$(MAKE) -s -j$(JOBS) fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZERS) $(COVERAGE)'
	@scripts/fuzz.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

arena: all ## Play the computer levels against each other, and print the table
	@scripts/packages.sh install test
	@[ $(BUILD)/arena.jsonl -nt $(BUILD)/sandtable-server ] || rm -f $(BUILD)/arena.jsonl
	@node scripts/arena.js $(BUILD) --keep $(BUILD)/arena.jsonl

fixture: all ## Make anew the stored database that the upgrade tests open
	@scripts/packages.sh install test
	@SANDTABLE_BUILD=$(BUILD) node tests/fixtures/make-database.js

bench: all ## Measure the server beside boardgame.io and a bare echo, and print the tables
	@scripts/packages.sh install test
	@$(MAKE) -s -j$(JOBS) bench-programs
	@cd tests/bench/yardstick && npm install --no-audit --no-fund --loglevel=error
	@SANDTABLE_BUILD=$(BUILD) node tests/bench/run.js

lint: ## Run clang-format, clang-tidy and ESLint on all code
	@scripts/packages.sh install build test lint
	@echo 'Running clang-format, clang-tidy and ESLint'
	@clang-format --dry-run -Werror $(C_FILES)
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P $(JOBS) -I{} clang-tidy --quiet {} -- $(COMPILE_FLAGS) -fno-caret-diagnostics
	@npx eslint .

typecheck: ## Compile the C with warnings as errors, and check the browser board's types
	@scripts/packages.sh install build test
	@npx tsc
	@$(MAKE) -s -j$(JOBS) programs BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror'

format: ## Reformat the C code
	@clang-format -i $(C_FILES)

install: all ## Install both programs, manuals, completions and units under $(DESTDIR)$(PREFIX)
	@DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" scripts/install.sh $(BUILD)

uninstall: ## Remove what `make install` put there
	@DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" scripts/install.sh --uninstall

deb: ## Install what is missing, and build a Debian package
	@scripts/packages.sh install build deb
	@$(MAKE) -s -j$(JOBS) programs
	@scripts/deb.sh $(BUILD)

# It installs nothing, because installing a proxy would start it.
test-deploy: all ## Try the package, completions, units and proxies, in temporary folders
	@scripts/packages.sh check test deb deploy
	@SANDTABLE_BUILD=$(BUILD) node --test --test-reporter=./tests/blackbox/support/reporter.js \
	    tests/deploy/*.test.js

clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 14

programs: $(BUILD)/sandtable-server $(BUILD)/sandtable
	@:

test-programs: programs $(BUILD)/unit-tests $(BUILD)/faults.so
	@:

bench-programs: programs $(addprefix $(BUILD)/bench/,load echo rules slow_sync.so)
	@:

fuzzers: $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz-%,$(wildcard tests/fuzz/*.c))
	@:

sanitized:
	@$(MAKE) -j$(JOBS) test-programs BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZERS)' UNHURRIED=-O0

link = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(shell pkg-config --libs $(1)) -pthread -lm

$(BUILD)/sandtable-server: $(SERVER_OBJECTS)
	$(call link,$(SERVER_PACKAGES))

$(BUILD)/sandtable: $(CLIENT_OBJECTS)
	$(call link,$(CLIENT_PACKAGES))

$(BUILD)/unit-tests: $(UNIT_OBJECTS)
	$(call link,$(SERVER_PACKAGES) $(CLIENT_PACKAGES) check)

$(BUILD)/faults.so: tests/faults/preload.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) -O2 -shared -fPIC -o $@ $< -ldl

# The client's target stands in for its socket and its event loop, and calls its `main`.
FUZZ_OBJECTS := $(call objects,$(wildcard tests/fuzz/support/*.c)) \
                $(filter-out %/main.o %/wire.o %/pump.o,$(sort $(SERVER_OBJECTS) $(CLIENT_OBJECTS)))
.SECONDARY: $(call objects,$(call sources,tests/fuzz))

$(BUILD)/libfuzzed.a: $(FUZZ_OBJECTS) $(BUILD)/obj/client_main.o
	rm -f $@ && $(AR) qcsT $@ $^

$(BUILD)/obj/client_main.o: $(BUILD)/obj/client-cli/main.o
	objcopy --redefine-sym main=client_main $< $@

$(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/libfuzzed.a
	$(call link,$(SERVER_PACKAGES) $(CLIENT_PACKAGES)) -fsanitize=fuzzer

$(BUILD)/bench/load: $(call objects,tests/bench/load.c tests/bench/socket.c $(COMMON))
	@mkdir -p $(@D)
	$(call link,jansson libsodium)

$(BUILD)/bench/echo: $(BUILD)/obj/embedded_files.o $(call objects,tests/bench/echo.c $(COMMON) \
                     $(filter server/net/% server/runtime/% %/limits.c %/verdict.c,$(SERVER)))
	@mkdir -p $(@D)
	$(call link,$(SERVER_PACKAGES))

$(BUILD)/bench/rules: $(call objects,tests/bench/rules.c) $(filter-out %/main.o,$(SERVER_OBJECTS))
	@mkdir -p $(@D)
	$(call link,$(SERVER_PACKAGES))

$(BUILD)/bench/slow_sync.so: tests/bench/slow_sync.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) $(CFLAGS) -shared -fPIC -o $@ $<

# In a run of the tests, optimising these costs more time than it saves.
$(addprefix $(BUILD)/obj/,tests/unit/games/%.o client-cli/%.o server/api/%.o server/store/%.o \
    server/match/%.o server/commands/%.o): override CFLAGS += $(UNHURRIED)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# A folder's time changes when a file leaves it.
$(BUILD)/embedded_files.c: scripts/embed.sh $(EMBEDDED) $(sort $(dir $(EMBEDDED)))
	@mkdir -p $(@D)
	@scripts/embed.sh $(EMBEDDED) >$@

$(BUILD)/obj/embedded_files.o: $(BUILD)/embedded_files.c server/embedded.h
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

-include $(patsubst %.o,%.d,$(call objects,$(COMMON) $(SERVER) $(CLIENT) $(UNIT) \
                                       $(wildcard tests/bench/*.c) $(call sources,tests/fuzz)))
