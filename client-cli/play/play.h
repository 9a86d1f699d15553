/* play.h: the line interface to a match. */
#pragma once

#include "client-cli/net/remote.h"
#include "common/version.h"

struct play_setup {
    const char *match;
    const char *as; /* an audience, or NULL */
    bool only_watching;
    bool json;
    const json_t *created; /* the result of `create`, whose invitations a full screen would hide */
};

/* Returns when the match is over or the user leaves. */
enum exit_code play_at_match(struct remote *remote, struct play_setup setup);

/* Whether an order that began with this word could not be given at the prompt. */
bool prompt_shadows(const char *word);
