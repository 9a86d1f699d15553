/* wander.c: orders made from the offered words, and the checks on those words. */
#include "tests/unit/harness/harness.h"

#include "common/text.h"
#include "engine/words.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <string.h>

enum { SAMPLES = 3 };

static const char *word_at(const json_t *options, size_t index)
{
    return json_text_at(json_array_get(json_at(options, "words"), index), "word");
}

static size_t word_count(const json_t *options)
{
    return json_array_size(json_at(options, "words"));
}

static bool is_complete(const json_t *options)
{
    return json_is_true(json_at(options, "complete"));
}

/* The places of the other side's pieces, as a set. */
static json_t *enemy_places(const struct trial *trial, side_id side)
{
    json_t *places = json_object();
    const char *id;
    json_t *piece;
    json_object_foreach (json_at(trial->patched[AUDIENCE_ALL], "pieces"), id, piece)
        if (side_named(trial->sandbox.setting->game, json_text_at(piece, "side")) != side)
            json_object_set(places, json_text_at(piece, "at"), json_true());
    return places;
}

static const char *pick_word(struct trial *trial, const json_t *options, const json_t *lures)
{
    size_t count = word_count(options);
    size_t start = rng_below(&trial->rng, count);
    bool lured = rng_below(&trial->rng, 2);
    for (size_t i = 0; lured && i < count; i++)
        if (json_object_get(lures, word_at(options, (start + i) % count)))
            return word_at(options, (start + i) % count);
    return word_at(options, start);
}

/* Adds words to the order. It stops at the verb of a proposal, which is sought by name. */
static void walk(struct trial *trial, side_id side, const json_t *lures, char order[ORDER_SIZE])
{
    bool from_nothing = !*order;
    for (bool more = true; more && !(from_nothing && needs_consent(order));) {
        json_t *options = table_options_for(trial->sandbox.table, trial->senders[side], order);
        more = word_count(options) && (!is_complete(options) || rng_below(&trial->rng, 3) == 0);
        if (more)
            text_append(order, ORDER_SIZE, "%s%s", *order ? " " : "",
                        pick_word(trial, options, lures));
        else
            ck_assert_msg(is_complete(options), "%s: '%s' is a dead end", trial->context, order);
        json_decref(options);
    }
}

static bool ends_match(const struct trial *trial, const char *order)
{
    return strcmp(order, "resign") == 0 ||
           (strcmp(order, "draw") == 0 && json_at(trial->patched[AUDIENCE_ALL], "draw"));
}

static bool is_paperwork(const char *order)
{
    return strncmp(order, "assign ", strlen("assign ")) == 0 ||
           strncmp(order, "standing ", strlen("standing ")) == 0;
}

/* Most orders should be moves and fights, and not the end of a phase. */
static bool is_passed_over(struct trial *trial, const char *order)
{
    if (needs_consent(order))
        return true;
    if (is_paperwork(order))
        return rng_below(&trial->rng, 4);
    return ends_match(trial, order) || (!strchr(order, ' ') && rng_below(&trial->rng, 2));
}

void wander_order(struct trial *trial, side_id side, char order[ORDER_SIZE])
{
    json_t *lures = enemy_places(trial, side);
    do {
        *order = '\0';
        walk(trial, side, lures, order);
    } while (is_passed_over(trial, order));
    json_decref(lures);
}

bool wander_from(struct trial *trial, side_id side, const char *words, char order[ORDER_SIZE])
{
    json_t *options = table_options_for(trial->sandbox.table, trial->senders[side], words);
    json_t *lures = enemy_places(trial, side);
    bool possible = word_count(options) || is_complete(options);
    text_format(order, ORDER_SIZE, "%s", words);
    if (possible)
        walk(trial, side, lures, order);
    json_decref(lures);
    json_decref(options);
    return possible;
}

static const char *any_name(struct trial *trial)
{
    const struct names *names =
        &trial->sandbox.setting->names[rng_below(&trial->rng, 2) ? DOMAIN_PIECE : DOMAIN_PLACE];
    return names->ids[rng_below(&trial->rng, (size_t)names->count)];
}

void wander_mutation(struct trial *trial, const char *order, char mutant[ORDER_SIZE])
{
    struct words words;
    words_split(order, &words);
    size_t at = rng_below(&trial->rng, words.count + 1);
    if (at == words.count)
        words_add(&words, any_name(trial));
    else if (rng_below(&trial->rng, 4) == 0)
        words.count = at;
    else
        text_format(words.word[at], NAME_SIZE, "%s", any_name(trial));
    words_join(&words, mutant, ORDER_SIZE);
}

static void assert_leads_to_an_order(struct trial *trial, side_id side, const char *prefix,
                                     const char *word)
{
    char order[ORDER_SIZE];
    text_format(order, sizeof order, "%s %s", prefix, word);
    json_t *options = table_options_for(trial->sandbox.table, trial->senders[side], order);
    json_t *preview = table_preview_for(trial->sandbox.table, trial->senders[side], order, NULL);
    ck_assert_msg(is_complete(options) == (preview != NULL),
                  "%s: options and preview disagree on '%s'", trial->context, order);
    ck_assert_msg(preview || word_count(options), "%s: '%s' is a dead end", trial->context, order);
    if (!preview)
        assert_leads_to_an_order(trial, side, order,
                                 word_at(options, rng_below(&trial->rng, word_count(options))));
    json_decref(options);
    json_decref(preview);
}

static void assert_offered_if_legal(struct trial *trial, side_id side, const char *prefix,
                                    const json_t *offered, const char *word)
{
    char order[ORDER_SIZE];
    for (size_t i = 0; i < word_count(offered); i++)
        if (strcmp(word_at(offered, i), word) == 0)
            return;
    text_format(order, sizeof order, "%s %s", prefix, word);
    json_t *options = table_options_for(trial->sandbox.table, trial->senders[side], order);
    ck_assert_msg(!is_complete(options) && !word_count(options) &&
                      *json_text_at(options, "refusal/rule"),
                  "%s: '%s' was not offered, yet is not refused", trial->context, order);
    json_decref(options);
}

void check_offers(struct trial *trial, side_id side, const char *order)
{
    struct words words;
    words_split(order, &words);
    for (size_t length = words.count + 1; length-- > 0;) {
        char prefix[ORDER_SIZE];
        words.count = length;
        words_join(&words, prefix, sizeof prefix);
        json_t *options = table_options_for(trial->sandbox.table, trial->senders[side], prefix);
        size_t count = word_count(options);
        size_t start = rng_below(&trial->rng, count);
        for (size_t i = 0; i < SAMPLES && i < count; i++)
            assert_leads_to_an_order(trial, side, prefix,
                                     word_at(options, (start + i * (count / SAMPLES + 1)) % count));
        assert_offered_if_legal(trial, side, prefix, options, any_name(trial));
        json_decref(options);
    }
}
