/* errands.h: the commands by which a team runs itself. Each is both a subcommand and a command at
 * the prompt, and is one call to the server, or a look at the view. */
#pragma once

#include "client-cli/play/replica.h"

enum { MOST_ERRAND_PARAMS = 3 };

struct errand {
    const char *word;
    const char *arguments;
    const char *meaning;
    /* What the words are, in order. `text` and `query` take all that remain. */
    const char *params[MOST_ERRAND_PARAMS];
    size_t required;
    const char *method; /* if the protocol has another word for it, which a reader may try */
    bool takes_side;    /* as a last word */
    bool takes_as;
    bool is_public;        /* a spectator may ask */
    bool is_for_organiser; /* help shows it to him */

    /* Returns the result as a new ref, or NULL after a failed call. It steals `params`, which it
     * may mend. If NULL, the method has the errand's own word. */
    json_t *(*ask)(struct replica *, json_t *params);
    /* If NULL, the events that follow say enough. */
    void (*print)(struct replica *, const json_t *params, const json_t *result);
};

extern const struct errand errands[];
extern const size_t errand_count;

const struct errand *errand_find(const char *word);

enum errand_outcome { ERRAND_DONE, ERRAND_MISTYPED, ERRAND_FAILED };

/* Prints the result, for people or as JSON. If it fails, see remote_failure. */
enum errand_outcome errand_run(const struct errand *errand, struct replica *replica,
                               const char *words, bool json);

/* Adds the words that may follow `words`, as `options` would. */
void errand_add_words(const struct errand *errand, const struct scene *scene, const char *words,
                      json_t *offers);
