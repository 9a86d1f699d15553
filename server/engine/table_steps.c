/* table_steps.c: how a change of state becomes a step: a diff for each audience, and a record. */
#include "engine/table_inner.h"

#include "common/merge_patch.h"
#include "engine/agreements.h"
#include "engine/concession.h"
#include "engine/fields.h"
#include "engine/trail.h"

#include <stdlib.h>

static void number_questions(struct ledger *ledger, struct view *view)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct question *question = &view->questions[side];
        if (!question->decision)
            continue;
        if (ledger->view && same_question(&ledger->view->questions[side], question))
            question->number = ledger->view->questions[side].number;
        else
            question->number = ++ledger->last_decision;
    }
}

/* Takes `events`. */
static struct diff publish(struct table *table, const struct draft *draft, enum audience audience,
                           json_t *events)
{
    struct ledger *ledger = &table->ledgers[audience];
    struct view *view = table_draw(table, audience);
    number_questions(ledger, view);
    json_t *patch = ledger->view ? view_patch(ledger->view, view) : view_json(view);
    if (ledger->view && audience < AUDIENCE_PUBLIC)
        table_note_movers(table, draft, ledger->view, view);
    view_free(ledger->view);
    ledger->view = view;
    if (json_object_size(patch) || json_array_size(events))
        return (struct diff){ ++ledger->seq, patch, events };
    json_decref(patch);
    json_decref(events);
    return (struct diff){ 0 };
}

static void announce_result(const struct table *table, struct draft *draft)
{
    struct result result;
    if (match_result(&(struct scene){ table->setting, draft->before, NO_SIDE }, &result) ||
        !match_result(&(struct scene){ table->setting, table->state, NO_SIDE }, &result))
        return;
    if (result.winner == NO_SIDE)
        tell(&draft->action, EVERYONE, "result", NULL, "The match is drawn: %s.", result.why);
    else
        tell(&draft->action, EVERYONE, "result", NULL, "%s wins: %s.",
             side_title(table->setting->game, result.winner), result.why);
}

static bool public_notices(const struct table *table, const struct action *action)
{
    for (size_t i = 0; i < action->event_count; i++)
        if (action->events[i].to & 1 << AUDIENCE_PUBLIC)
            return true;
    struct ledger ledger = table->ledgers[AUDIENCE_PUBLIC];
    struct view *view = table_draw(table, AUDIENCE_PUBLIC);
    number_questions(&ledger, view);
    json_t *patch = view_patch(ledger.view, view);
    bool notices = json_object_size(patch) != 0;
    json_decref(patch);
    view_free(view);
    return notices;
}

json_t *table_counters(const struct table *table)
{
    const struct game *game = table->setting->game;
    json_t *decisions = json_object();
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        json_object_set_new(decisions, audience_name(game, audience),
                            json_integer(table->ledgers[audience].last_decision));
    return json_pack("{s:I, s:o}", "rolls", (json_int_t)table->dice.rolled, "decisions", decisions);
}

static void record_papers(const struct table *table, const struct draft *draft, json_t *record)
{
    json_t *patches = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (table->papers[side].pages != draft->pages_before[side])
            json_object_set_new(
                patches, side_name(table->setting->game, side),
                merge_patch_between(draft->pages_before[side], table->papers[side].pages));
    if (json_object_size(patches))
        json_object_set(record, "papers", patches);
    json_decref(patches);
}

static json_t *make_record(const struct table *table, struct draft *draft)
{
    const struct game *game = table->setting->game;
    json_t *dice = action_dice(&draft->action);
    if (draft->action.side != NO_SIDE)
        draft_note(draft, "side", json_string(side_name(game, draft->action.side)));
    draft_note(draft, "by", json_string(draft->sender));
    draft_note(draft, "order", json_string(draft->order));
    if (json_array_size(dice))
        draft_note(draft, "dice", json_incref(dice));
    json_decref(dice);
    draft_note(draft, "delta", state_delta(table->setting, draft->before, table->state));
    draft_note(draft, "counters", table_counters(table));
    draft_note(draft, "revision", json_integer(game->revision));
    record_papers(table, draft, draft->record);
    if (table->accord != draft->accord_before)
        draft_note(draft, "accord", json_incref(table->accord));
    if (draft->action.reveals || draft->action.discloses)
        draft_note(draft, "reveals", json_true());
    return draft->record;
}

/* A side's stack is emptied only by what that side can see, or undo would betray secret orders. */
static void update_undo(struct table *table, const struct draft *draft,
                        const int64_t asked_before[SIDE_COUNT], struct step *step)
{
    const struct game *game = table->setting->game;
    json_t *changes = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        bool own = side == draft->action.side;
        bool saw_final = (draft->action.final || draft->action.reveals) && step->diffs[side].seq;
        bool barred = saw_final || table_decision(table, side) != asked_before[side];
        json_t *change = NULL;
        if (barred && undo_depth(&table->undo[side]))
            change = json_string("clear");
        else if (!barred && own && draft->undone)
            change = json_integer((json_int_t)draft->undone);
        else if (!barred && own && draft->undoable)
            change = json_string("keep");
        if (change)
            json_object_set_new(changes, side_name(game, side), change);
    }
    json_object_set_new(step->record, "undo", changes);
    undo_follow(table->undo, game, step);
}

static void update_trail(struct table *table, const struct draft *draft, struct step *step)
{
    const struct game *game = table->setting->game;
    bool seen = step->diffs[AUDIENCE_PUBLIC].seq != 0;
    if (seen && draft->marked != NO_SIDE)
        json_object_set_new(step->record, "trail",
                            json_pack("{s:s}", "mark", side_name(game, draft->marked)));
    if (seen && draft->undone) {
        size_t mark =
            trail_mark_of_player(table->trail, side_name(game, draft->action.side), draft->sender);
        json_object_set_new(step->record, "trail", json_pack("{s:i}", "drop", (int)mark));
    }
    trail_follow(table->trail, step);
}

struct draft draft_begin(struct table *table, side_id side, const char *kind)
{
    return (struct draft){
        .action = { table->setting, table->state, side, .papers = table->papers,
                    .dice = &table->dice },
        .pages_before = { json_incref(table->papers[0].pages),
                          json_incref(table->papers[1].pages) },
        .before = state_copy(table->setting, table->state),
        .accord_before = json_incref(table->accord),
        .record = json_pack("{s:s}", "kind", kind),
        .marked = NO_SIDE,
    };
}

void draft_note(struct draft *draft, const char *key, json_t *value)
{
    if (value)
        json_object_set_new_nocheck(draft->record, key, value);
}

void draft_finish(struct table *table, struct draft *draft, struct step *out)
{
    const int64_t asked_before[SIDE_COUNT] = { table_decision(table, 0), table_decision(table, 1) };
    if (draft->plays && agreement_may_lapse(table) && public_notices(table, &draft->action))
        agreement_lapse(table, &draft->action);
    announce_result(table, draft);
    json_t *heard[AUDIENCE_COUNT];
    action_events(&draft->action, heard);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        out->diffs[audience] = publish(table, draft, audience, heard[audience]);
    out->record = make_record(table, draft);
    update_undo(table, draft, asked_before, out);
    update_trail(table, draft, out);
    action_release(&draft->action);
    json_decref(draft->accord_before);
    free(draft->before);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_decref(draft->pages_before[side]);
}

void step_release(struct step *step)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        json_decref(step->diffs[audience].patch);
        json_decref(step->diffs[audience].events);
    }
    json_decref(step->record);
    *step = (struct step){ 0 };
}
