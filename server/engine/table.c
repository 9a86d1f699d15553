/* table.c: a table's life, and how a change of state becomes a step. table_draw and table_known
 * are the only ways from the true state to anything that an audience sees. */
#include "engine/table_inner.h"

#include "common/merge_patch.h"
#include "engine/concession.h"
#include "engine/fields.h"

#include <stdlib.h>
#include <string.h>

static void set_company(struct table *table, const struct company *company)
{
    table->company = memcpy(must_alloc(1, sizeof *company), company, sizeof *company);
    table->dice.key = dice_key_from(&company->seed, company->salts[0], company->salts[1]);
}

struct table *table_blank(const struct setting *setting, const struct company *company)
{
    struct table *table = must_alloc(1, sizeof *table);
    table->setting = setting;
    table->state = state_new(setting);
    set_company(table, company);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        table->undo[side].entries = json_array();
        papers_replace(&table->papers[side], setting, side, json_object());
    }
    return table;
}

void table_free(struct table *table)
{
    if (!table)
        return;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        view_free(table->ledgers[audience].view);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        json_decref(table->undo[side].entries);
        json_decref(table->papers[side].pages);
    }
    free(table->dice.script);
    free(table->company);
    free(table->state);
    free(table);
}

void *table_known(const struct table *table, enum audience audience)
{
    const struct game *game = table->setting->game;
    void *known = state_copy(table->setting, table->state);
    if (game->conceal && audience != AUDIENCE_ALL)
        game->conceal(table->setting, known, audience);
    return known;
}

static void draw_questions(const struct table *table, struct view *view, struct scene scene)
{
    for (scene.side = 0; scene.side < SIDE_COUNT; scene.side++) {
        struct question *question = &view->questions[scene.side];
        question->decision = scene.setting->game->asked(&scene);
        if (!question->decision)
            continue;
        question->decision->prompt(&scene, question->prompt);
        if (only_side(scene.side) & 1 << view->audience)
            question->seats = table_seats_to_answer(table, &scene, question);
    }
}

struct view *table_draw(const struct table *table, enum audience audience)
{
    void *known = table_known(table, audience);
    const struct header *header = known;
    side_id side = (side_id)(audience < AUDIENCE_PUBLIC ? (int)audience : NO_SIDE);
    struct scene scene = { table->setting, known, side };
    struct view *view = view_new(table->setting, audience);
    view->company = table->company;
    view->pages = side == NO_SIDE ? NULL : json_incref(table->papers[side].pages);
    view->turn = header->turn;
    view->draw_offered_by = NO_SIDE;
    if (match_result(&scene, &view->result)) {
        view->status = STATUS_OVER;
    } else if (table->company->started) {
        view->status = STATUS_PLAYING;
        view->draw_offered_by = standing_draw_offer(header);
        draw_questions(table, view, scene);
    }
    table->setting->game->show(&scene, view);
    free(known);
    return view;
}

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

static struct diff publish(struct table *table, const struct draft *draft, enum audience audience)
{
    struct ledger *ledger = &table->ledgers[audience];
    struct view *view = table_draw(table, audience);
    number_questions(ledger, view);
    json_t *patch = ledger->view ? view_patch(ledger->view, view) : view_json(view);
    json_t *events = action_events(&draft->action, audience);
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

static json_t *make_record(const struct table *table, const struct draft *draft)
{
    const struct game *game = table->setting->game;
    json_t *dice = action_dice(&draft->action);
    json_t *record = json_pack("{s:s*, s:s*, s:O*, s:o, s:o, s:i}", "side",
                               draft->order ? side_name(game, draft->action.side) : NULL, "order",
                               draft->order, "dice", json_array_size(dice) ? dice : NULL, "delta",
                               state_delta(table->setting, draft->before, table->state), "counters",
                               table_counters(table), "revision", game->revision);
    json_decref(dice);
    if (draft->sender)
        json_object_set_new(record, "by", json_string(draft->sender));
    record_papers(table, draft, record);
    if (draft->action.reveals || draft->action.discloses)
        json_object_set_new(record, "reveals", json_true());
    return record;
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

struct draft draft_begin(struct table *table, side_id side)
{
    return (struct draft){
        .action = { table->setting, table->state, side, .papers = table->papers,
                    .dice = &table->dice },
        .pages_before = { json_incref(table->papers[0].pages),
                          json_incref(table->papers[1].pages) },
        .before = state_copy(table->setting, table->state),
    };
}

void draft_finish(struct table *table, struct draft *draft, struct step *out)
{
    const int64_t asked_before[SIDE_COUNT] = { table_decision(table, 0), table_decision(table, 1) };
    announce_result(table, draft);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        out->diffs[audience] = publish(table, draft, audience);
    out->record = make_record(table, draft);
    update_undo(table, draft, asked_before, out);
    action_release(&draft->action);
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

struct table *table_new(const struct setting *setting, const struct company *company,
                        struct step *first)
{
    struct table *table = table_blank(setting, company);
    struct draft draft = draft_begin(table, NO_SIDE);
    setting->game->set_up(setting, table->state);
    draft_finish(table, &draft, first);
    return table;
}

void table_seat(struct table *table, const struct company *company, const char *news,
                struct step *out)
{
    struct company *former = table->company; /* the old views point at it */
    struct draft draft = draft_begin(table, NO_SIDE);
    set_company(table, company);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        table_review_readiness(table, side, (struct posting){ former, &table->papers[side].chain });
    if (news)
        tell(&draft.action, EVERYONE, "seat", NULL, "%s", news);
    draft_finish(table, &draft, out);
    free(former);
}

json_t *table_view(const struct table *table, enum audience audience)
{
    return view_json(table->ledgers[audience].view);
}

json_t *table_summary(const struct table *table, enum audience audience)
{
    return view_summary(table->ledgers[audience].view);
}

const struct setting *table_setting(const struct table *table)
{
    return table->setting;
}

enum status table_status(const struct table *table)
{
    return table->ledgers[AUDIENCE_PUBLIC].view->status;
}

int table_turn(const struct table *table)
{
    return table->ledgers[AUDIENCE_PUBLIC].view->turn;
}

int64_t table_seq(const struct table *table, enum audience audience)
{
    return table->ledgers[audience].seq;
}

int64_t table_decision(const struct table *table, side_id side)
{
    const struct view *view = table->ledgers[side].view;
    return view ? view->questions[side].number : 0;
}

void table_script_dice(struct table *table, const int *rolls, size_t count)
{
    struct dice *dice = &table->dice;
    dice->script = must_resize(dice->script, count, sizeof *rolls);
    for (size_t i = 0; i < count; i++)
        dice->script[i] = rolls[i];
    dice->script_count = count;
    dice->script_used = 0;
}

bool table_is_sound(const struct table *table, struct verdict *why)
{
    if (*table->fault.message)
        return reject(why, "%s", table->fault.message);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const struct view *view = table->ledgers[audience].view;
        if (view->status == STATUS_PLAYING && !view->questions[0].decision &&
            !view->questions[1].decision)
            return reject(why, "nobody is waited for");
    }
    return table->setting->game->is_sound(table->setting, table->state, why);
}
