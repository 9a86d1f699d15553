/* secrets.c: which orders are secret: a team's own business, and what each game says. */
#include "tests/unit/harness/harness.h"

#include "tests/unit/support/json.h"

#include <string.h>

bool view_has_mark(const json_t *view, const char *piece, const char *mark)
{
    size_t i;
    json_t *each;
    json_array_foreach (json_at(json_at(json_at(view, "pieces"), piece), "marks"), i, each)
        if (strcmp(json_string_value(each), mark) == 0)
            return true;
    return false;
}

static bool is_meta(const struct game *game, const char *word)
{
    for (const struct verb *const *verb = game->anytime_verbs; verb && *verb; verb++)
        if (strcmp((*verb)->word, word) == 0)
            return true;
    return strcmp(word, "draw") == 0 || strcmp(word, "resign") == 0;
}

/* An officer's `auto` in a phase only reports him ready. */
static bool is_team_business(const struct trial *trial, side_id side, const char *word)
{
    struct authority authority;
    table_authority(trial->sandbox.table, trial->senders[side], &authority);
    if (strcmp(word, "auto") == 0)
        return authority.is_ready &&
               table_decision(trial->sandbox.table, side) == trial->asked[side];
    return strcmp(word, "assign") == 0 || strcmp(word, "standing") == 0 ||
           strcmp(word, "ready") == 0 || strcmp(word, "resume") == 0;
}

static bool is_secret_in_game(const struct trial *trial, side_id side, const struct words *words)
{
    const json_t *before = trial->patched[side];
    const json_t *question =
        json_at(json_at(before, "waiting"), side_name(trial->sandbox.setting->game, side));
    json_t *after = table_view(trial->sandbox.table, audience_of(side));
    const char *kind = json_string_value(json_object_get(question, "kind"));
    bool secret =
        trial->subject->is_secret &&
        trial->subject->is_secret(&(struct given){ words, kind ? kind : "", before, after });
    json_decref(after);
    return secret;
}

bool secrets_note_order(struct trial *trial, side_id side, const char *order)
{
    const char *player = trial->senders[side].name ? trial->senders[side].name : "";
    if (!json_object_get(trial->secrecy[side], player))
        json_object_set_new(trial->secrecy[side], player, json_array());
    json_t *kept = json_object_get(trial->secrecy[side], player);
    struct words words;
    words_split(order, &words);
    if (strcmp(words.word[0], "undo") == 0) {
        size_t last = json_array_size(kept) - 1;
        bool was_secret = json_is_true(json_array_get(kept, last));
        json_array_remove(kept, last);
        return was_secret;
    }
    if (needs_consent(order))
        return false;
    if (is_team_business(trial, side, words.word[0]))
        return true;
    bool secret = is_secret_in_game(trial, side, &words);
    if (!is_meta(trial->sandbox.setting->game, words.word[0]) && strcmp(words.word[0], "auto") != 0)
        json_array_append_new(kept, json_boolean(secret));
    return secret;
}
