#include "api/player_name.h"

#include "tests/unit/support/test.h"

static const struct {
    const char *name;
    const char *folded; /* NULL if it is refused */
} names[] = {
    { "Al", "al" },
    { "Abcdefghij012345", "abcdefghij012345" },
    { "Mary-Ann_2", "mary-ann_2" },
    { "JOS\u00C9", "jos\u00E9" },
    { "computer", "computer" },
    { "a" },
    { "Abcdefghij0123456" },
    { "-ann" },
    { "ann lee" },
    { "ann\u200B" },
    { "Computer-Staff" },
};

TEST_ROUNDS(names_fold_or_are_refused, COUNT(names))
{
    char folded[PLAYER_NAME_SIZE];
    struct failure failure;
    bool allowed = player_name_fold(names[round].name, folded, &failure);
    ck_assert_pstr_eq(allowed ? folded : NULL, names[round].folded);
}
