/* promises.c: random matches of Red Poppies, under the harness. */
#include "tests/unit/harness/harness.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* P47: editing a set-up, and choosing a preregistered hex. The rest of a path is a secret too, but
 * its order is not: secrets.c compares such matches. */
static bool is_secret(const struct given *order)
{
    const char *verb = order->words->word[0];
    if (strcmp(order->decision, "set-up") == 0)
        return strcmp(verb, "move") == 0 || strcmp(verb, "deploy") == 0 ||
               strcmp(verb, "stock") == 0;
    return strcmp(verb, "register") == 0;
}

TEST(random_matches_keep_every_promise)
{
    harness_play(&(struct subject){ "red-poppies", is_secret, 1500 });
}
