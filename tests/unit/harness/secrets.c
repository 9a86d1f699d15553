/* secrets.c: which orders each game's rules make secret. This is written from the games' pages in
 * docs/, and asks the code under test nothing: a leak would otherwise pass for a public order. */
#include "tests/unit/harness/harness.h"

#include "engine/words.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <string.h>

struct given {
    const struct words *words;
    const char *decision; /* the kind that it answered */
    const json_t *before; /* the sender's views */
    const json_t *after;
};

static bool has_mark(const json_t *view, const char *piece, const char *mark)
{
    size_t i;
    json_t *each;
    json_array_foreach (json_at(json_at(json_at(view, "pieces"), piece), "marks"), i, each)
        if (strcmp(json_string_value(each), mark) == 0)
            return true;
    return false;
}

/* T1, T35: editing a set-up or a plan of battles, and all that a unit does while it stays hidden.
 */
static bool is_secret_in_tactics_ii(const struct given *order)
{
    const char *verb = order->words->word[0];
    if (strcmp(order->decision, "set-up") == 0 || strcmp(order->decision, "declaration") == 0)
        return strcmp(verb, "end") != 0 && strcmp(verb, "auto") != 0;
    const char *unit = order->words->count > 1 ? order->words->word[1] : "";
    return has_mark(order->before, unit, "hidden") && has_mark(order->after, unit, "hidden");
}

static bool is_secret_in_game(const struct game *game, const struct given *order)
{
    ck_assert_msg(strcmp(game->id, "tactics-ii") == 0 || !game->conceal,
                  "%s has secrets: say which", game->id);
    return game->conceal && is_secret_in_tactics_ii(order);
}

bool secrets_note_order(struct trial *trial, side_id side, const char *order)
{
    const struct game *game = trial->sandbox.setting->game;
    json_t *kept = trial->secrecy[side];
    struct words words;
    words_split(order, &words);
    if (strcmp(words.word[0], "draw") == 0 || strcmp(words.word[0], "resign") == 0)
        return false;
    if (strcmp(words.word[0], "undo") == 0) {
        size_t last = json_array_size(kept) - 1;
        bool was_secret = json_is_true(json_array_get(kept, last));
        json_array_remove(kept, last);
        return was_secret;
    }
    const json_t *before = trial->patched[side];
    const json_t *question = json_at(json_at(before, "waiting"), side_name(game, side));
    json_t *after = table_view(trial->sandbox.table, audience_of(side));
    bool secret = is_secret_in_game(
        game, &(struct given){ &words, json_text_at(question, "kind"), before, after });
    json_decref(after);
    json_array_append_new(kept, json_boolean(secret));
    return secret;
}
