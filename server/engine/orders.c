#include "engine/orders.h"

#include "common/text.h"
#include "engine/action.h"
#include "engine/agreements.h"
#include "engine/concession.h"
#include "engine/standing.h"
#include "engine/team_orders.h"

#include <assert.h>
#include <string.h>

enum { MAX_VERBS = 40, SUGGESTIONS = 4, NEAR_ENOUGH = 2 };

const struct verb auto_verb = {
    .word = "auto",
    .help = "auto: give this question's default answer",
    .read = read_nothing,
};

const struct verb undo_verb = {
    .word = "undo",
    .help = "undo: take back your last order",
    .read = read_nothing,
};

void say_end(const struct scene *known, char order[ORDER_SIZE])
{
    (void)known;
    text_format(order, ORDER_SIZE, "end");
}

struct verbs {
    size_t count;
    const struct verb *items[MAX_VERBS];
};

static bool lists_verb(const struct verb *const *verbs, const struct verb *verb)
{
    while (verbs && *verbs && *verbs != verb)
        verbs++;
    return verbs && *verbs;
}

bool is_meta_verb(const struct game *game, const struct verb *verb)
{
    static const struct verb *const engines[] = { &undo_verb,   &resign_verb, &draw_verb,
                                                  &assign_verb, &resume_verb, &standing_verb,
                                                  NULL };
    return lists_verb(engines, verb) || is_agreement_verb(verb) ||
           lists_verb(game->anytime_verbs, verb);
}

static void add_verb(struct verbs *verbs, const struct verb *verb)
{
    assert(verbs->count < MAX_VERBS);
    verbs->items[verbs->count++] = verb;
}

static void add_verbs(struct verbs *verbs, const struct verb *const *list, enum remit remit)
{
    for (; list && *list; list++)
        if (remit == REMIT_EVERYTHING || (remit == REMIT_DELEGATED && (*list)->delegated))
            add_verb(verbs, *list);
}

static void add_meta_verbs(struct verbs *verbs, const struct desk *desk)
{
    const struct authority *authority = desk->known.authority;
    const struct setting *setting = desk->known.setting;
    if (!desk->before_play)
        add_verbs(verbs, setting->game->anytime_verbs,
                  authority->is_commander ? REMIT_EVERYTHING : REMIT_DELEGATED);
    if (desk->with_undo)
        add_verb(verbs, &undo_verb);
    if (authority->is_ready)
        add_verb(verbs, &resume_verb);
    add_verb(verbs, &standing_verb);
    if (!authority->is_commander)
        return;
    add_verb(verbs, &assign_verb);
    if (!desk->before_play) {
        add_verb(verbs, &takeback_verb);
        add_verb(verbs, &adjust_verb);
        add_verb(verbs, &pause_verb);
        add_verb(verbs, &draw_verb);
    }
    add_verb(verbs, &resign_verb);
}

static struct verbs open_verbs(const struct desk *desk)
{
    struct verbs verbs = { 0 };
    enum remit remit =
        desk->decision ? authority_remit(&desk->known, desk->decision) : REMIT_NOTHING;
    if (remit != REMIT_NOTHING) {
        add_verbs(&verbs, desk->decision->verbs, remit);
        if (remit == REMIT_DELEGATED)
            add_verb(&verbs, &ready_verb);
        add_verb(&verbs, &auto_verb);
    }
    if (desk->with_meta && desk->known.authority->held)
        add_meta_verbs(&verbs, desk);
    return verbs;
}

static const struct verb *open_verb(const struct desk *desk, const char *word)
{
    struct verbs verbs = open_verbs(desk);
    for (size_t i = 0; i < verbs.count; i++)
        if (strcmp(verbs.items[i]->word, word) == 0)
            return verbs.items[i];
    return NULL;
}

static bool run_reader(const struct desk *desk, const struct verb *verb, struct reader *reader,
                       struct order *out)
{
    reader->setting = desk->known.setting;
    reader->authority = desk->known.authority;
    reader->side = desk->known.side;
    reader->next = 1;
    out->verb = verb;
    memset(out->parsed, 0, sizeof out->parsed);
    return verb->read(reader, &desk->known, out->parsed);
}

static bool offer_after(const struct desk *desk, const struct verb *verb,
                        const struct words *prefix, struct offers *offers)
{
    struct reader reader = { .words = prefix, .offers = prefix->count < MAX_WORDS ? offers : NULL };
    struct order unused;
    bool complete = run_reader(desk, verb, &reader, &unused);
    for (size_t i = 0; i < offers->count; i++)
        offers->items[i].meta = is_meta_verb(desk->known.setting->game, verb);
    return complete;
}

static bool leads_anywhere(const struct desk *desk, const struct verb *verb)
{
    struct words words = { 0 };
    struct offers first = { .detail = OFFER_FIRST };
    words_add(&words, verb->word);
    bool leads = offer_after(desk, verb, &words, &first) || first.count;
    offers_release(&first);
    return leads;
}

static void offer_verbs(const struct desk *desk, struct offers *offers)
{
    struct verbs verbs = open_verbs(desk);
    for (size_t i = 0; i < verbs.count; i++) {
        const struct verb *verb = verbs.items[i];
        if (leads_anywhere(desk, verb))
            offers_add(offers, verb->word, verb->help)->meta =
                is_meta_verb(desk->known.setting->game, verb);
    }
}

bool order_offers(const struct desk *desk, const struct words *prefix, struct offers *offers)
{
    if (!prefix->count) {
        offer_verbs(desk, offers);
        return false;
    }
    const struct verb *verb = open_verb(desk, prefix->word[0]);
    return verb && offer_after(desk, verb, prefix, offers);
}

/* Refusals. */

static int nearest_distance(const struct offers *offers, const char *word)
{
    int nearest = NAME_SIZE;
    for (size_t i = 0; i < offers->count; i++) {
        int distance = text_distance(word, offers->items[i].word);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

/* Adds a sentence with the legal words nearest to `word`, or if none is near, the first few. */
static void append_suggestions(char *message, const struct offers *offers, const char *word)
{
    int nearest = nearest_distance(offers, word);
    bool near = *word && nearest <= NEAR_ENOUGH;
    size_t room = near ? SUGGESTIONS : 3 * SUGGESTIONS;
    size_t listed = 0;
    for (size_t i = 0; i < offers->count && listed < room; i++) {
        const char *candidate = offers->items[i].word;
        if (near && text_distance(word, candidate) > nearest)
            continue;
        const char *opening = near ? " Did you mean " : " You may say ";
        text_append(message, MESSAGE_SIZE, "%s'%s'", listed++ ? ", " : opening, candidate);
    }
    if (near)
        text_append(message, MESSAGE_SIZE, "?");
    else if (listed)
        text_append(message, MESSAGE_SIZE, listed < offers->count ? " and others." : ".");
}

/* Refuses with `complaint`, and with what could have stood in place of word number `at`. */
static bool refuse_word(const struct desk *desk, const struct verb *verb, const struct words *words,
                        size_t at, const char *rule, const char *complaint, struct verdict *why)
{
    struct words prefix = *words;
    struct offers offers = { .detail = OFFER_WORDS };
    char message[MESSAGE_SIZE];
    prefix.count = at;
    bool complete =
        verb ? offer_after(desk, verb, &prefix, &offers) : order_offers(desk, &prefix, &offers);
    text_format(message, sizeof message, "%s", complaint);
    append_suggestions(message, &offers, at < words->count ? words->word[at] : "");
    if (!offers.count && !complete)
        text_append(message, sizeof message, " None qualifies now.");
    offers_release(&offers);
    return refuse(why, rule, "%s", message);
}

static bool is_verb_of_game(const struct game *game, const char *word)
{
    for (const struct decision *const *decision = game->decisions; *decision; decision++)
        for (const struct verb *const *verb = (*decision)->verbs; *verb; verb++)
            if (strcmp((*verb)->word, word) == 0)
                return true;
    return strcmp(word, auto_verb.word) == 0;
}

/* Whether the side's commander could give an order that begins with this word. */
static bool is_open_to_commander(const struct desk *desk, const char *word)
{
    struct authority authority = *desk->known.authority;
    struct desk commanders = *desk;
    authority.is_commander = true;
    authority.held =
        formations_under(authority.setting, &authority.chain, (formation_id)authority.side);
    commanders.known.authority = &authority;
    return open_verb(&commanders, word) != NULL;
}

static bool is_beyond_authority(const struct desk *desk, const char *word)
{
    const struct authority *authority = desk->known.authority;
    if (!authority || authority->is_commander)
        return false;
    return !authority->held || is_open_to_commander(desk, word);
}

static bool refuse_readiness(const struct desk *desk, struct verdict *why)
{
    const struct authority *authority = desk->known.authority;
    const char *rule = desk->known.setting->game->sequence_rule;
    if (!authority || authority->is_commander)
        return refuse(why, rule, "The commander does not report ready: he ends the phase himself.");
    return refuse(why, rule,
                  authority->is_ready ? "You have reported ready already."
                                      : "No phase is waiting for you to finish.");
}

static const char *desk_rule(const struct desk *desk)
{
    return desk->decision ? desk->decision->rule : desk->known.setting->game->sequence_rule;
}

static bool refuse_verb(const struct desk *desk, const struct words *words, struct verdict *why)
{
    const struct game *game = desk->known.setting->game;
    const char *word = words->count ? words->word[0] : "";
    char complaint[MESSAGE_SIZE];
    if (is_beyond_authority(desk, word)) {
        bool answers = desk->decision && is_verb_of_game(game, word);
        return forbid_order(&desk->known, answers ? desk->decision : NULL, words, why);
    }
    if (desk->before_play)
        return refuse(why, game->sequence_rule,
                      "Play has not started: a commander's seat is still empty, or the organiser "
                      "is holding the start. 'resign' gives the match up.");
    if (strcmp(word, ready_verb.word) == 0)
        return refuse_readiness(desk, why);
    if (strcmp(word, undo_verb.word) == 0)
        return refuse(why, game->undo_rule, "There is nothing to undo: %s.", game->undo_limits);
    if (!*word)
        return refuse_word(desk, NULL, words, 0, desk_rule(desk), "The order is empty.", why);
    if (!is_verb_of_game(game, word)) {
        text_format(complaint, sizeof complaint, "'%s' is not an order.", word);
        return refuse_word(desk, NULL, words, 0, desk_rule(desk), complaint, why);
    }
    if (!desk->decision)
        return refuse(why, game->sequence_rule, "It is not your move: the match waits for %s.",
                      side_title(game, other_side(desk->known.side)));
    text_format(complaint, sizeof complaint, "'%s' is not open now.", word);
    return refuse_word(desk, NULL, &(struct words){ 0 }, 0, desk_rule(desk), complaint, why);
}

static bool refuse_reading(const struct desk *desk, const struct verb *verb,
                           const struct reader *reader, struct verdict *why)
{
    if (!why)
        return false;
    if (reader->refusal.rule) {
        *why = reader->refusal;
        return false;
    }
    const struct words *words = reader->words;
    char complaint[MESSAGE_SIZE];
    if (reader->next == words->count)
        text_format(complaint, sizeof complaint, "The order is unfinished: it needs %s.",
                    reader->wanted);
    else if (*reader->wanted)
        text_format(complaint, sizeof complaint, "'%s' is not %s.", words->word[reader->next],
                    reader->wanted);
    else
        text_format(complaint, sizeof complaint, "'%s' is one word too many (%s).",
                    words->word[reader->next], verb->help);
    bool concedes = verb == &resign_verb || verb == &draw_verb || is_agreement_verb(verb);
    const char *rule = concedes ? desk->known.setting->game->concession_rule : verb->rule;
    return refuse_word(desk, verb, words, reader->next, rule ? rule : desk_rule(desk), complaint,
                       why);
}

bool order_read(const struct desk *desk, const char *text, struct order *out, struct verdict *why)
{
    struct words words;
    if (!words_split(text, &words))
        return refuse(why, desk_rule(desk), "An order has at most %d words.", MAX_WORDS);
    const struct verb *verb = words.count ? open_verb(desk, words.word[0]) : NULL;
    if (!verb)
        return why && refuse_verb(desk, &words, why);
    return order_read_as(desk, verb, &words, out, why);
}

bool order_read_as(const struct desk *desk, const struct verb *verb, const struct words *words,
                   struct order *out, struct verdict *why)
{
    struct words taken = { 0 };
    struct reader reader = { .words = words, .taken = &taken };
    words_add(&taken, verb->word);
    if (!run_reader(desk, verb, &reader, out))
        return refuse_reading(desk, verb, &reader, why);
    words_join(&taken, out->text, sizeof out->text);
    return true;
}

bool order_by_default(const struct desk *desk, struct order *out, struct verdict *why)
{
    char text[ORDER_SIZE];
    struct verdict fault;
    if (authority_remit(&desk->known, desk->decision) == REMIT_DELEGATED)
        text_format(text, sizeof text, "%s", ready_verb.word);
    else
        desk->decision->standing_order(&desk->known, text);
    return order_read(desk, text, out, &fault) ||
           refuse(why, desk->decision->rule,
                  "The server's default, '%.80s', is not legal here, so give your own orders. %s",
                  text, fault.message);
}

void order_carry_out(struct action *action, const struct desk *desk, const struct order *order)
{
    side_id sender = action->side;
    action->side = desk->known.side;
    action->known = &desk->known;
    action->order = order->text;
    order->verb->carry_out(action, order->parsed);
    action->side = sender;
    action->known = NULL;
    action->order = NULL;
}
