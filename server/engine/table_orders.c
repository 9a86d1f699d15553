/* table_orders.c: orders, offers and previews at a table. Each is judged on a concealed copy; the
 * true state is touched only to carry out an order that has been accepted. */
#include "engine/table_inner.h"

#include "common/text.h"
#include "engine/agreements.h"
#include "engine/concession.h"
#include "engine/orders.h"
#include "engine/standing.h"
#include "engine/team_orders.h"

#include <stdlib.h>
#include <string.h>

void workplace_open(struct workplace *place, const struct table *table, struct sender sender,
                    enum audience audience)
{
    struct desk *desk = &place->desk;
    struct result result;
    *desk = (struct desk){ .known = { table->setting, table_known(table, audience), sender.side },
                           .before_play = !table->company->started };
    if (!desk->before_play && !table_result(table, &desk->known, &result))
        desk->decision = table->setting->game->asked(&desk->known);
    if (audience != audience_of(sender.side))
        return;
    table_authority(table, sender, &place->authority);
    desk->known.authority = &place->authority;
}

void workplace_close(struct workplace *place)
{
    free((void *)place->desk.known.state);
}

bool table_is_asking(const struct table *table, side_id side)
{
    struct workplace place;
    workplace_open(&place, table, (struct sender){ side }, audience_of(side));
    workplace_close(&place);
    return place.desk.decision != NULL;
}

/* Returns the entry that `undo` would take back, or 0. Finding it may mean playing team-mates'
 * orders again, so it is sought only for a line that could want it. */
static size_t open_for_player(struct workplace *place, const struct table *table,
                              struct sender sender, const char *text, struct verdict *no_undo)
{
    struct words words;
    workplace_open(place, table, sender, audience_of(sender.side));
    words_split(text, &words);
    bool wanted = !words.count || text_distance(words.word[0], undo_verb.word) <= 2;
    size_t entry =
        wanted ? table_undoable_entry(table, sender, place->desk.known.state, no_undo) : 0;
    place->desk.with_meta = true;
    place->desk.with_undo = entry != 0;
    return entry;
}

struct reading {
    struct workplace place;
    struct order order;
    struct order first_default; /* if the order is `auto` */
    size_t undo_entry;
};

/* The caller closes the workplace, whatever the answer. */
static bool read_from(struct reading *reading, const struct table *table, struct sender sender,
                      const char *text, struct verdict *why)
{
    const struct game *game = table->setting->game;
    struct verdict no_undo = { 0 };
    struct words words;
    reading->undo_entry = open_for_player(&reading->place, table, sender, text, &no_undo);
    if (table_status(table) == STATUS_OVER)
        return refuse(why, game->sequence_rule, "The match is over.");
    if (order_read(&reading->place.desk, text, &reading->order, why))
        return reading->order.verb != &auto_verb ||
               table_read_default(table, &reading->place, sender, &reading->first_default, why);
    if (!why || why->forbidden)
        return false;
    words_split(text, &words);
    if (no_undo.rule && words.count && strcmp(words.word[0], undo_verb.word) == 0)
        *why = no_undo;
    table_name_mover(table, sender, text, why);
    return false;
}

static void classify(struct table *table, const struct verb *verb, struct draft *draft)
{
    side_id side = draft->action.side;
    bool of_battle = !is_meta_verb(table->setting->game, verb);
    draft->plays = verb != &draw_verb && !is_agreement_verb(verb);
    if (of_battle)
        draft->marked = side;
    if (of_battle || verb == &standing_verb)
        papers_clear(&table->papers[side], PAGE_BY_HAND);
}

static void carry_out(struct table *table, const struct reading *reading, struct sender sender,
                      struct draft *draft)
{
    struct action *action = &draft->action;
    const struct desk *desk = &reading->place.desk;
    const struct verb *verb = reading->order.verb;
    int64_t rolled = table->dice.rolled;
    action->sender = draft->sender;
    action->prompt = table_question(table, sender.side)->prompt;
    classify(table, verb, draft);
    if (is_agreement_verb(verb)) {
        agreement_carry_out(table, draft, reading->order.parsed);
    } else if (verb == &undo_verb) {
        draft->undone = reading->undo_entry;
        undo_take_back(&table->undo[sender.side], draft->undone, action);
    } else if (verb == &auto_verb) {
        table_play_default(table, action, desk, sender);
    } else {
        order_carry_out(action, desk, &reading->order);
    }
    if (verb == &assign_verb)
        table_review_readiness(table, sender.side,
                               (struct posting){ table->company, &desk->known.authority->chain });
    if (closes_phase(desk, verb))
        papers_clear(&table->papers[sender.side], PAGE_READY);
    table_play_forced_answers(table, action);
    if (table->dice.rolled != rolled)
        lapse_draw_offer(action);
}

bool table_order_from(struct table *table, struct sender sender, const char *text, struct step *out,
                      struct verdict *why)
{
    struct reading reading;
    *out = (struct step){ 0 };
    bool legal = read_from(&reading, table, sender, text, why);
    if (legal) {
        const struct verb *verb = reading.order.verb;
        struct draft draft = draft_begin(table, sender.side, "order");
        draft.order = reading.order.text;
        draft.sender = sender_name(table, sender);
        draft.undoable =
            !is_meta_verb(table->setting->game, verb) && verb != &ready_verb && verb != &auto_verb;
        carry_out(table, &reading, sender, &draft);
        table->standing_answers = 0;
        draft_finish(table, &draft, out);
    }
    workplace_close(&reading.place);
    return legal;
}

static bool play_standing_order(struct table *table, side_id side, struct step *out)
{
    const struct sender commander = { side };
    struct reading reading;
    char text[ORDER_SIZE];
    workplace_open(&reading.place, table, commander, audience_of(side));
    const struct desk *desk = &reading.place.desk;
    bool answered = desk->decision && standing_answer(&desk->known, desk->decision, text) &&
                    order_read(desk, text, &reading.order, NULL) &&
                    table_may_answer_on(table, table->standing_answers);
    if (answered) {
        struct draft draft = draft_begin(table, side, "standing");
        draft.order = reading.order.text;
        standing_tell(&draft.action, &desk->known, desk->decision, draft.order);
        carry_out(table, &reading, commander, &draft);
        table->standing_answers++;
        draft_finish(table, &draft, out);
    }
    workplace_close(&reading.place);
    return answered;
}

bool table_standing_step(struct table *table, struct step *out)
{
    *out = (struct step){ 0 };
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (table_decision(table, side) && table_page(table, side, PAGE_STANDING) &&
            !table_page(table, side, PAGE_BY_HAND) && play_standing_order(table, side, out))
            return true;
    return false;
}

static void forfeit_match(struct table *table, side_id side, struct step *out)
{
    struct draft draft = draft_begin(table, side, "expiry");
    struct header *header = table->state;
    header->resigned = side;
    header->out_of_time = true;
    draft_note(&draft, "forfeit", json_true());
    tell(&draft.action, EVERYONE, "clock", NULL, "Time has run out for %s.",
         side_title(table->setting->game, side));
    draft_finish(table, &draft, out);
}

bool table_expire(struct table *table, side_id side, bool forfeit, struct step *out)
{
    const struct sender commander = { side };
    struct reading reading;
    *out = (struct step){ 0 };
    if (!table_decision(table, side))
        return false;
    if (forfeit) {
        forfeit_match(table, side, out);
        return true;
    }
    bool legal = read_from(&reading, table, commander, auto_verb.word, NULL);
    if (legal) {
        struct draft draft = draft_begin(table, side, "expiry");
        draft.order = auto_verb.word;
        draft.action.final = true;
        tell(&draft.action, EVERYONE, "clock", NULL,
             "Time has run out for %s: the default answer is given.",
             side_title(table->setting->game, side));
        carry_out(table, &reading, commander, &draft);
        table->standing_answers = 0;
        draft_finish(table, &draft, out);
    }
    workplace_close(&reading.place);
    return legal;
}

static json_t *offers_json(const struct offers *offers)
{
    json_t *words = json_array();
    for (size_t i = 0; i < offers->count; i++) {
        const struct offer *offer = &offers->items[i];
        json_array_append_new(words, json_pack("{s:s, s:s*, s:o*}", "word", offer->word, "hint",
                                               *offer->hint ? offer->hint : NULL, "meta",
                                               offer->meta ? json_true() : NULL));
    }
    return words;
}

json_t *table_options_for(const struct table *table, struct sender sender, const char *prefix)
{
    struct offers offers = { .detail = OFFER_HINTS };
    struct verdict why = { 0 };
    struct reading reading;
    struct words words;
    open_for_player(&reading.place, table, sender, prefix, NULL);
    bool complete = table_status(table) != STATUS_OVER && words_split(prefix, &words) &&
                    order_offers(&reading.place.desk, &words, &offers);
    workplace_close(&reading.place);
    if (!complete && !offers.count) {
        read_from(&reading, table, sender, prefix, &why);
        workplace_close(&reading.place);
    }
    json_t *refusal =
        why.rule ? json_pack("{s:s, s:s}", "rule", why.rule, "message", why.message) : NULL;
    json_t *options = json_pack("{s:o, s:b, s:o*}", "words", offers_json(&offers), "complete",
                                complete, "refusal", refusal);
    offers_release(&offers);
    return options;
}

json_t *table_preview_for(const struct table *table, struct sender sender, const char *text,
                          struct verdict *why)
{
    struct reading reading;
    const struct desk *desk = &reading.place.desk;
    json_t *preview = NULL;
    if (read_from(&reading, table, sender, text, why)) {
        const struct verb *typed = reading.order.verb;
        const struct order *order = typed == &auto_verb ? &reading.first_default : &reading.order;
        preview = json_pack("{s:s, s:s}", "order", order->text, "text", order->verb->help);
        if (order->verb->preview)
            order->verb->preview(&desk->known, order->parsed, preview);
        if (closes_phase(desk, typed))
            table_warn_of_the_unready(table, desk, preview);
    }
    workplace_close(&reading.place);
    return preview;
}
