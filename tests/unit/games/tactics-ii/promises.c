/* promises.c: random matches of Tactics II, under the harness. */
#include "tests/unit/harness/harness.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* T1, T35: editing a set-up or a plan of battles, and all that a hidden unit does unseen. */
static bool is_secret(const struct given *order)
{
    const char *verb = order->words->word[0];
    if (strcmp(verb, "draw") == 0 || strcmp(verb, "resign") == 0 || strcmp(verb, "exchange") == 0)
        return false;
    if (strcmp(order->decision, "set-up") == 0 || strcmp(order->decision, "declaration") == 0)
        return strcmp(verb, "end") != 0 && strcmp(verb, "auto") != 0;
    const char *unit = order->words->count > 1 ? order->words->word[1] : "";
    return view_has_mark(order->before, unit, "hidden") &&
           view_has_mark(order->after, unit, "hidden");
}

TEST(random_matches_keep_every_promise)
{
    harness_play(&(struct subject){ "tactics-ii", is_secret, 2000 });
}
