/* promises.c: random matches of Red Poppies, under the harness. */
#include "tests/unit/harness/harness.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <string.h>

static bool is_still_open(const struct given *order)
{
    return json_equal(json_at(order->before, "waiting/allied/decision"),
                      json_at(order->after, "waiting/allied/decision")) ||
           json_equal(json_at(order->before, "waiting/central/decision"),
                      json_at(order->after, "waiting/central/decision"));
}

/* P47: editing a set-up, an officer's `end` that leaves a command open, and choosing a
 * preregistered hex. The rest of a path is a secret too, but its order is not: secrets.c compares
 * such matches. */
static bool is_secret(const struct given *order)
{
    const char *verb = order->words->word[0];
    if (strcmp(order->decision, "set-up") == 0)
        return strcmp(verb, "move") == 0 || strcmp(verb, "deploy") == 0 ||
               strcmp(verb, "stock") == 0;
    if (strcmp(order->decision, "action") == 0)
        return (strcmp(verb, "end") == 0 || strcmp(verb, "auto") == 0) && is_still_open(order);
    return strcmp(verb, "register") == 0;
}

TEST(random_matches_keep_every_promise)
{
    harness_play(&(struct subject){ "red-poppies", is_secret, 1500 });
}
