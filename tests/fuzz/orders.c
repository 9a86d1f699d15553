/* orders.c: the order reader of the game that SANDTABLE_FUZZ_GAME names. Lines are made of offered
 * words, names and the fuzzer's own bytes. Offers, previews and orders must agree about each. */
#include "common/text.h"
#include "games/catalogue.h"
#include "tests/fuzz/support/play.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 8, MOST_WORDS = 12, LINE_SIZE = 1024 };

static struct moments moments;

void target_prepare(void)
{
    struct verdict why;
    const char *id = getenv("SANDTABLE_FUZZ_GAME");
    const struct game *game = catalogue_find(id ? id : "", &why);
    fuzz_require(game != NULL, why.message);
    moments_gather(&moments, game);
}

static const char *any_name(const struct setting *setting, struct feed *feed)
{
    const struct names *names = &setting->names[feed_below(feed, DOMAIN_COUNT)];
    return names->count ? names->ids[feed_below(feed, (size_t)names->count)] : "all";
}

/* False if the line is to end here. */
static bool add_word(const struct table *table, side_id side, struct feed *feed, char *line)
{
    char typed[LINE_SIZE];
    json_t *offer = table_options(table, side, line);
    const json_t *words = json_object_get(offer, "words");
    bool may_end = json_is_true(json_object_get(offer, "complete")) || !json_array_size(words);
    const char *word = NULL;
    size_t choice = feed_below(feed, 16);
    if (choice == 15) {
        feed_line(feed, typed, sizeof typed);
        word = typed;
    } else if (choice == 14) {
        word = any_name(table_setting(table), feed);
    } else if (choice >= 8 || !may_end) {
        const json_t *entry = json_array_get(words, feed_below(feed, json_array_size(words)));
        word = json_string_value(json_object_get(entry, "word"));
    }
    if (word)
        text_append(line, LINE_SIZE, "%s ", word);
    json_decref(offer);
    return word != NULL;
}

static void try_line(struct table *table, side_id side, const char *line)
{
    struct step step;
    struct verdict why;
    fuzz_show("%s: %s", side_name(table_setting(table)->game, side), line);
    json_decref(table_report(table, side, line, &why));
    json_t *preview = table_preview(table, side, line, &why);
    int64_t before = table_seq(table, AUDIENCE_ALL);
    bool accepted = table_order(table, side, line, &step, &why);
    fuzz_require(accepted == (preview != NULL), "an order is accepted if its preview is");
    json_decref(preview);
    if (accepted) {
        step_release(&step);
        fuzz_require(table_is_sound(table, &why), why.message);
    } else {
        fuzz_require(why.rule && *why.message && text_is_safe(why.message),
                     "a refusal has a rule, and a message that is safe to print");
        fuzz_require(table_seq(table, AUDIENCE_ALL) == before, "a refusal makes no step");
    }
}

void target_try(struct feed *feed)
{
    const struct moment *moment = &moments.at[feed_below(feed, moments.count)];
    struct step redraw;
    struct verdict why;
    struct table *table = table_restore(moment->sandbox->setting, &moment->sandbox->company,
                                        moment->snapshot, NULL, 0, &redraw, &why);
    fuzz_require(table != NULL, why.message);
    fuzz_show("%s", moment->terms.scenario);
    for (int lines = 0; lines < MOST_LINES && feed->left; lines++) {
        side_id side = table_decision(table, 0) ? 0 : 1;
        char line[LINE_SIZE] = "";
        if (feed_one_in(feed, 8))
            side = other_side(side);
        for (int words = 0; words < MOST_WORDS && add_word(table, side, feed, line);)
            words++;
        try_line(table, side, line);
    }
    table_free(table);
}
