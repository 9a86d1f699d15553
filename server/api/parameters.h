/* parameters.h: the one reader of every method's parameters. A method lists what it takes, and
 * its handler gets them typed and checked. */
#pragma once

#include "match/failure.h"
#include "store/members.h"

#include <jansson.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_PARAMETERS = 14, MOST_WORD_BYTES = 256, ABSENT_NUMBER = -1 };

/* What is not given is NULL, false or ABSENT_NUMBER. All is borrowed from the request. */
struct arguments {
    const char *name, *password, *current, *token, *club_key;
    const char *game, *scenario, *side, *opponent, *salt, *clock, *expiry;
    const char *match, *after_match, *as, *role, *invite, *key;
    const char *order, *to, *text;
    const char *player, *level, *action, *formation, *place;
    const json_t *options;
    bool is_private, mine, live, hold, ready, hints, others, on;
    int64_t after, limit, decision, absence, mark, step;
    struct bookmark read;
};

enum parameter_kind {
    PARAMETER_TEXT,      /* any string */
    PARAMETER_PRINTABLE, /* a string that is safe to show to others */
    PARAMETER_TRIMMED,   /* the same, once white space is cut from its ends */
    PARAMETER_WORD,      /* the same again, and put in lower case */
    PARAMETER_NUMBER,
    PARAMETER_FLAG,
    PARAMETER_OBJECT,
};

struct parameter {
    const char *name;
    enum parameter_kind kind;
    size_t offset;       /* in struct arguments */
    int64_t least, most; /* a number's range, or a string's in bytes */
    bool optional;
};

#define PARAMETER(kind, field, least, most) \
    (kind), offsetof(struct arguments, field), (least), (most)
#define TEXT_IN(field, least, most) PARAMETER(PARAMETER_TEXT, field, least, most)
#define PRINTABLE_IN(field, least, most) PARAMETER(PARAMETER_PRINTABLE, field, least, most)
#define TRIMMED_IN(field, most) PARAMETER(PARAMETER_TRIMMED, field, 0, most)
#define WORD_IN(field) PARAMETER(PARAMETER_WORD, field, 0, MOST_WORD_BYTES)
#define NUMBER_IN(field, least) PARAMETER(PARAMETER_NUMBER, field, least, INT64_MAX)
#define FLAG_IN(field) PARAMETER(PARAMETER_FLAG, field, 0, 0)
#define OBJECT_IN(field) PARAMETER(PARAMETER_OBJECT, field, 0, 0)

/* `expected` ends with a NULL name. `given` is an object or NULL, and is tidied in place. */
bool parameters_read(const struct parameter *expected, json_t *given, struct arguments *out,
                     struct failure *failure);
