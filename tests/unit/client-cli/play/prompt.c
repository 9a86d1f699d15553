/* The prompt takes its own commands first, so none may be a word that begins an order. */
#include "client-cli/play/play.h"
#include "games/catalogue.h"
#include "tests/unit/support/test.h"

static void check_verbs(const struct game *game, const struct verb *const *verbs)
{
    for (; verbs && *verbs; verbs++)
        ck_assert_msg(!prompt_shadows((*verbs)->word), "%s: %s", game->id, (*verbs)->word);
}

TEST(no_command_at_the_prompt_hides_an_order_of_any_game)
{
    ck_assert(prompt_shadows("map") && prompt_shadows("roster"));
    for (const struct game *const *game = catalogue; *game; game++) {
        check_verbs(*game, (*game)->anytime_verbs);
        for (const struct decision *const *decision = (*game)->decisions; *decision; decision++)
            check_verbs(*game, (*decision)->verbs);
    }
}
