/* audit.h: all that can be checked of a finished match's record without knowing a rule: that the
 * seed fits the commitment, that every roll is the one which the seed and salts give, and that the
 * steps and the four histories tell one story. Any JSON value may be given. Does no I/O. */
#pragma once

#include "common/base.h"
#include "common/dice.h"

#include <jansson.h>
#include <stdbool.h>

enum { AUDIT_MESSAGE_SIZE = 800 };

struct audit {
    struct dice_seed seed;
    int64_t rolls;
    /* Once it has failed: */
    bool unfinished;                  /* nothing is wrong, but the seed is not out yet */
    size_t step;                      /* at fault; 0 if the fault is in no one step */
    char message[AUDIT_MESSAGE_SIZE]; /* safe to print; it names the step */
};

bool audit_record(const json_t *record, struct audit *out);

/* Notes a fault, for those who check more. Returns false. */
bool audit_fail(struct audit *audit, const json_t *record, size_t step, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* What both programs' `verify --json` begin with. Returns a new ref. */
json_t *audit_json(const json_t *record, const struct audit *audit);
