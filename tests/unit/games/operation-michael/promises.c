/* promises.c: random matches of Operation Michael, under the harness. */
#include "tests/unit/harness/harness.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* M58: editing a set-up or a proposal, and sorting a stack beneath an unchanged top. */
static bool is_secret(const struct given *order)
{
    const char *verb = order->words->word[0];
    bool sorts = strcmp(verb, "top") == 0;
    if (strcmp(order->decision, "set-up") == 0)
        return sorts || strcmp(verb, "move") == 0 || strcmp(verb, "place") == 0;
    if (!sorts)
        return strcmp(verb, "omit") == 0;
    const json_t *first = json_at(json_at(order->before, "pieces"), order->words->word[1]);
    return json_integer_value(json_at(first, "level")) <= 1;
}

TEST(random_matches_keep_every_promise)
{
    harness_play(&(struct subject){ "operation-michael", is_secret, 1300 });
}
