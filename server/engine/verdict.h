/* verdict.h: why something was refused. A check returns false and fills in a verdict; given NULL
 * for the verdict it only answers, which makes sifting thousands of candidates cheap. */
#pragma once

#include "common/base.h"

#include <stdbool.h>

enum { MESSAGE_SIZE = 400 };

struct verdict {
    const char *rule; /* static text; NULL where the fault is in data and not in an order */
    char message[MESSAGE_SIZE];
    bool forbidden; /* the order is beyond its sender's authority */
};

void verdict_set(struct verdict *why, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);

/* All are false. As macros they leave their arguments unevaluated when nobody asks why. */
#define refuse(why, rule, ...) ((why) ? verdict_set((why), (rule), __VA_ARGS__) : (void)0, false)
#define forbid(why, rule, ...)                                                                     \
    ((why) ? (verdict_set((why), (rule), __VA_ARGS__), (void)((why)->forbidden = true)) : (void)0, \
     false)
#define reject(why, ...) refuse((why), NULL, __VA_ARGS__)
