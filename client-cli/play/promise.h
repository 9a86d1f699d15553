/* promise.h: a server that chose its seed after seeing a salt could choose the dice, so it is held
 * to the commitment that it gave before. */
#pragma once

#include "client-cli/net/remote.h"

struct promise {
    char commitment[128];
    char salt[RANDOM_WORD_SIZE];
    unsigned connection_number;
};

/* Before the call that makes a match, whose parameters it salts. If false, see remote_failure. */
bool promise_take(struct promise *promise, struct remote *remote, json_t *params);

/* After it, given the match's view. Remembers the dice for `verify`, or prints what is wrong and
 * returns false. */
bool promise_is_kept(const struct promise *promise, const struct remote *remote, const char *match,
                     const json_t *view);

/* For one who has joined: remembers the commitment in the `terms` that he was given before he sent
 * his salt. They may be NULL. `salt` is NULL unless he is a commander. */
void promise_note_terms(const struct remote *remote, const json_t *terms, const char *salt);
