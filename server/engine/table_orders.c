/* table_orders.c: orders, offers and previews at a table. Each is judged on a concealed copy; the
 * true state is touched only to carry out an order that has been accepted. */
#include "engine/table_inner.h"

#include "common/text.h"
#include "engine/concession.h"
#include "engine/fields.h"
#include "engine/orders.h"
#include "engine/preview.h"

#include <stdlib.h>

/* The side's question as `audience` knows it. Release it with desk_close. */
static struct desk desk_open(const struct table *table, side_id side, enum audience audience)
{
    struct desk desk = { .known = { table->setting, table_known(table, audience), side } };
    struct result result;
    desk.before_play = !table->company->started;
    if (!desk.before_play && !match_result(&desk.known, &result))
        desk.decision = table->setting->game->asked(&desk.known);
    return desk;
}

static void desk_close(struct desk *desk)
{
    free((void *)desk->known.state);
}

static struct desk players_desk(const struct table *table, side_id side)
{
    struct desk desk = desk_open(table, side, audience_of(side));
    desk.with_meta = true;
    desk.with_undo = undo_possible(&table->undo[side], table->setting, desk.known.state);
    return desk;
}

static bool takes_orders(const struct table *table, struct verdict *why)
{
    return table_status(table) != STATUS_OVER ||
           refuse(why, table->setting->game->sequence_rule, "The match is over.");
}

static struct question question_for(const struct table *table, side_id side)
{
    struct desk desk = desk_open(table, side, audience_of(side));
    struct question question = { .decision = desk.decision };
    if (desk.decision)
        desk.decision->prompt(&desk.known, question.prompt);
    desk_close(&desk);
    return question;
}

static void give_standing_order(const struct table *table, struct action *action, side_id side)
{
    struct desk desk = desk_open(table, side, audience_of(side));
    struct order order;
    order_by_default(&desk, &order);
    desk_close(&desk);
    side_id sender = action->side;
    action->side = side;
    order.verb->carry_out(action, order.parsed);
    action->side = sender;
}

static void play_default(const struct table *table, struct action *action)
{
    const struct question first = question_for(table, action->side);
    struct question now = first;
    while (same_question(&first, &now)) {
        give_standing_order(table, action, action->side);
        now = question_for(table, action->side);
    }
}

static side_id side_with_one_answer(const struct table *table)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct desk desk = desk_open(table, side, AUDIENCE_PUBLIC);
        const struct decision *decision = desk.decision;
        bool forced = decision && decision->has_one_answer && decision->has_one_answer(&desk.known);
        desk_close(&desk);
        if (forced)
            return side;
    }
    return NO_SIDE;
}

/* One order at a time: the next may have a choice in it. */
static void play_forced_answers(const struct table *table, struct action *action)
{
    for (side_id side; (side = side_with_one_answer(table)) != NO_SIDE;) {
        give_standing_order(table, action, side);
        action->final = true;
    }
}

static void carry_out(struct table *table, const struct order *order, struct draft *draft)
{
    struct action *action = &draft->action;
    int64_t rolled = table->dice.rolled;
    if (order->verb == &undo_verb)
        undo_last(&table->undo[action->side], action);
    else if (order->verb == &auto_verb)
        play_default(table, action);
    else
        order->verb->carry_out(action, order->parsed);
    play_forced_answers(table, action);
    if (table->dice.rolled != rolled)
        lapse_draw_offer(action);
}

bool table_order(struct table *table, side_id side, const char *text, struct step *out,
                 struct verdict *why)
{
    *out = (struct step){ 0 };
    if (!takes_orders(table, why))
        return false;
    struct order order;
    struct desk desk = players_desk(table, side);
    bool legal = order_read(&desk, text, &order, why);
    desk_close(&desk);
    if (!legal)
        return false;

    struct draft draft = draft_begin(table, side);
    draft.order = order.text;
    draft.undoable = !is_meta_verb(order.verb);
    carry_out(table, &order, &draft);
    draft_finish(table, &draft, out);
    return true;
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

json_t *table_options(const struct table *table, side_id side, const char *prefix)
{
    struct offers offers = { .detail = OFFER_HINTS };
    struct verdict why = { 0 };
    bool complete = false;
    if (takes_orders(table, &why)) {
        struct desk desk = players_desk(table, side);
        struct words words;
        struct order unused;
        complete = words_split(prefix, &words) && order_offers(&desk, &words, &offers);
        if (!complete && !offers.count)
            order_read(&desk, prefix, &unused, &why);
        desk_close(&desk);
    }
    json_t *refusal =
        why.rule ? json_pack("{s:s, s:s}", "rule", why.rule, "message", why.message) : NULL;
    json_t *options = json_pack("{s:o, s:b, s:o*}", "words", offers_json(&offers), "complete",
                                complete, "refusal", refusal);
    offers_release(&offers);
    return options;
}

json_t *table_preview(const struct table *table, side_id side, const char *text,
                      struct verdict *why)
{
    if (!takes_orders(table, why))
        return NULL;
    struct desk desk = players_desk(table, side);
    struct order order;
    json_t *preview = NULL;
    if (order_read(&desk, text, &order, why)) {
        if (order.verb == &auto_verb)
            order_by_default(&desk, &order);
        preview = json_pack("{s:s, s:s}", "order", order.text, "text", order.verb->help);
        if (order.verb->preview)
            order.verb->preview(&desk.known, order.parsed, preview);
    }
    desk_close(&desk);
    return preview;
}

bool table_arrange(struct table *table, const json_t *fields, struct step *out, struct verdict *why)
{
    const struct setting *setting = table->setting;
    json_t *state_fields = json_copy((json_t *)fields);
    void *state = state_copy(setting, table->state);
    if (json_is_true(json_object_get(fields, "only")))
        state_clear(setting, state, "pieces");
    json_object_del(state_fields, "only");
    struct verdict fault;
    bool sound = state_lay_over(setting, state, state_fields, why) &&
                 (setting->game->is_sound(setting, state, &fault) ||
                  reject(why, "the position is impossible: %s", fault.message));
    json_decref(state_fields);
    if (!sound) {
        free(state);
        return false;
    }

    struct draft draft = draft_begin(table, NO_SIDE);
    free(table->state);
    table->state = draft.action.state = state;
    draft.action.final = true;
    play_forced_answers(table, &draft.action);
    draft_finish(table, &draft, out);
    return true;
}
