/* feed.h: libFuzzer's input, taken as a series of choices, and what every target has in common.
 * With SANDTABLE_FUZZ_SHOW set, a target prints what it makes of its input. */
#pragma once

#include "common/base.h"

#include <stdbool.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Each target defines these two. The first is called once. */
void target_prepare(void);

struct feed {
    const uint8_t *bytes;
    size_t left;
};

void target_try(struct feed *feed);

/* From 0 to bound - 1; 0 once the input has run out. */
size_t feed_below(struct feed *feed, size_t bound);
bool feed_one_in(struct feed *feed, size_t chances);

/* The bytes up to the next line feed, as many as fit. */
void feed_line(struct feed *feed, char *out, size_t size);

void fuzz_show(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes a finding of a promise that was broken. */
void fuzz_require(bool holds, const char *what);

/* A folder for the target's files, which scripts/fuzz.sh makes and removes. */
const char *fuzz_scratch(void);
