/* table_restore.c: snapshots, and rebuilding a table from what was stored. No rule runs here, so a
 * corrected rule cannot break a stored match. */
#include "engine/table_inner.h"

#include "common/merge_patch.h"
#include "engine/fields.h"
#include "engine/trail.h"

#include <string.h>

json_t *table_snapshot(const struct table *table)
{
    const struct game *game = table->setting->game;
    json_t *audiences = json_object();
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        json_object_set_new(audiences, audience_name(game, audience),
                            json_pack("{s:I, s:o}", "seq", (json_int_t)table_seq(table, audience),
                                      "view", table_view(table, audience)));
    json_t *undo = json_object();
    json_t *papers = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        json_object_set_new(undo, side_name(game, side), json_deep_copy(table->undo[side].entries));
        json_object_set_new(papers, side_name(game, side),
                            json_deep_copy(table->papers[side].pages));
    }
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:O, s:o}", "state",
                     state_save(table->setting, table->state), "counters", table_counters(table),
                     "audiences", audiences, "undo", undo, "papers", papers, "accord",
                     table->accord, "trail", json_copy(table->trail));
}

struct restoration {
    struct table *table;
    json_t *sent[AUDIENCE_COUNT]; /* what each audience's patches add up to */
    struct verdict *why;
};

static bool read_counters(const struct restoration *r, const json_t *holder)
{
    struct table *table = r->table;
    const json_t *counters = json_object_get(holder, "counters");
    const json_t *decisions = json_object_get(counters, "decisions");
    if (!json_is_integer(json_object_get(counters, "rolls")) || !json_is_object(decisions))
        return reject(r->why, "the counters are missing");
    table->dice.rolled = json_integer_value(json_object_get(counters, "rolls"));
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        table->ledgers[audience].last_decision = json_integer_value(
            json_object_get(decisions, audience_name(table->setting->game, audience)));
    return true;
}

static void patch_papers(struct table *table, const json_t *patches)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const json_t *patch = json_object_get(patches, side_name(table->setting->game, side));
        if (!json_is_object(patch))
            continue;
        json_t *pages = json_deep_copy(table->papers[side].pages);
        merge_patch_apply(pages, patch);
        papers_replace(&table->papers[side], table->setting, side, pages);
    }
}

static void read_accord(struct table *table, const json_t *holder)
{
    json_t *accord = json_object_get(holder, "accord");
    if (!json_is_object(accord))
        return;
    json_decref(table->accord);
    table->accord = json_deep_copy(accord);
}

static bool read_snapshot(struct restoration *r, const json_t *snapshot)
{
    struct table *table = r->table;
    const struct game *game = table->setting->game;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const char *name = audience_name(game, audience);
        const json_t *stored = json_object_get(json_object_get(snapshot, "audiences"), name);
        table->ledgers[audience].seq = json_integer_value(json_object_get(stored, "seq"));
        r->sent[audience] = json_deep_copy(json_object_get(stored, "view"));
        if (!json_is_object(r->sent[audience]))
            return reject(r->why, "the snapshot has no view for %s", name);
    }
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const json_t *stored =
            json_object_get(json_object_get(snapshot, "undo"), side_name(game, side));
        json_array_extend(table->undo[side].entries, (json_t *)stored);
    }
    json_array_extend(table->trail, json_object_get(snapshot, "trail"));
    read_accord(table, snapshot);
    patch_papers(table, json_object_get(snapshot, "papers"));
    return read_counters(r, snapshot) &&
           state_lay_over(table->setting, table->state, json_object_get(snapshot, "state"), r->why);
}

static bool replay_step(struct restoration *r, const struct step *step)
{
    struct table *table = r->table;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const struct diff *diff = &step->diffs[audience];
        if (!diff->seq)
            continue;
        if (diff->seq != ++table->ledgers[audience].seq)
            return reject(r->why, "the journal lacks a step");
        merge_patch_apply(r->sent[audience], diff->patch);
    }
    undo_follow(table->undo, table->setting->game, step);
    trail_follow(table->trail, step);
    read_accord(table, step->record);
    patch_papers(table, json_object_get(step->record, "papers"));
    return read_counters(r, step->record) &&
           state_apply(table->setting, table->state, json_object_get(step->record, "delta"),
                       DELTA_NEW, r->why);
}

/* A question keeps its number if it is of the same kind, though its wording may have changed. */
static void recover_numbers(struct ledger *ledger, const json_t *sent)
{
    const struct game *game = ledger->view->setting->game;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct question *question = &ledger->view->questions[side];
        const json_t *was =
            json_object_get(json_object_get(sent, "waiting"), side_name(game, side));
        const char *kind = json_string_value(json_object_get(was, "kind"));
        if (!question->decision)
            continue;
        if (kind && strcmp(kind, question->decision->name) == 0)
            question->number = json_integer_value(json_object_get(was, "decision"));
        else
            question->number = ++ledger->last_decision;
    }
}

static struct diff redraw_view(struct table *table, enum audience audience, const json_t *sent)
{
    struct ledger *ledger = &table->ledgers[audience];
    ledger->view = table_draw(table, audience);
    recover_numbers(ledger, sent);
    json_t *drawn = view_json(ledger->view);
    json_t *patch = merge_patch_between(sent, drawn);
    json_decref(drawn);
    if (json_object_size(patch))
        return (struct diff){ ++ledger->seq, patch, json_array() };
    json_decref(patch);
    return (struct diff){ 0 };
}

static void redraw_views(const struct restoration *r, struct step *redraw)
{
    struct diff diffs[AUDIENCE_COUNT];
    bool changed = false;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        diffs[audience] = redraw_view(r->table, audience, r->sent[audience]);
        changed |= diffs[audience].seq != 0;
    }
    if (!changed)
        return;
    /* A step that changes nothing has the right record, and no diffs of its own. */
    struct draft draft = draft_begin(r->table, NO_SIDE, "redraw");
    draft_finish(r->table, &draft, redraw);
    memcpy(redraw->diffs, diffs, sizeof diffs);
}

static bool read_stored(struct restoration *r, const json_t *snapshot, const struct step *steps,
                        size_t step_count)
{
    bool read = read_snapshot(r, snapshot);
    for (size_t i = 0; read && i < step_count; i++)
        read = replay_step(r, &steps[i]);
    return read;
}

static struct table *finish(struct restoration *r, bool sound)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        json_decref(r->sent[audience]);
    if (sound)
        return r->table;
    table_free(r->table);
    return NULL;
}

struct table *table_restore(const struct setting *setting, const struct company *company,
                            const json_t *snapshot, const struct step *steps, size_t step_count,
                            struct step *redraw, struct verdict *why)
{
    struct restoration r = { .table = table_blank(setting, company), .why = why };
    *redraw = (struct step){ 0 };
    bool sound = read_stored(&r, snapshot, steps, step_count);
    if (sound)
        redraw_views(&r, redraw);
    return finish(&r, sound);
}

/* Adopting other data. */

/* One diff takes each audience from the view that it had to the present one. */
static void announce_adoption(struct restoration *r, struct step *out)
{
    struct table *table = r->table;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        table->ledgers[audience].view = table_draw(table, audience);
        recover_numbers(&table->ledgers[audience], r->sent[audience]);
    }
    struct draft draft = draft_begin(table, NO_SIDE, "adoption");
    draft_note(&draft, "adopted", json_true());
    draft_note(&draft, "trail", json_pack("{s:i}", "keep", 0));
    draft.action.final = true;
    tell(&draft.action, EVERYONE, "data", NULL, "The match goes on with the corrected game data.");
    table_play_forced_answers(table, &draft.action);
    draft_finish(table, &draft, out);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        json_t *drawn = table_view(table, audience);
        json_decref(out->diffs[audience].patch);
        out->diffs[audience].patch = merge_patch_between(r->sent[audience], drawn);
        json_decref(drawn);
    }
}

static struct table *carry_over(const struct table *table, const struct setting *newer,
                                struct step *out)
{
    struct restoration r = { .table = table_blank(newer, table->company) };
    json_t *snapshot = table_snapshot(table);
    r.table->company->newer_data[0] = '\0';
    bool sound = read_snapshot(&r, snapshot) && newer->game->is_sound(newer, r.table->state, NULL);
    json_decref(snapshot);
    if (sound)
        announce_adoption(&r, out);
    return finish(&r, sound);
}

struct table *table_adopt(struct table *table, const struct setting *newer, struct step *out)
{
    struct table *carried = newer ? carry_over(table, newer, out) : NULL;
    if (carried)
        return carried;
    /* What does not fit goes unsaid: it may be a hidden piece. */
    struct draft draft = draft_begin(table, NO_SIDE, "adoption");
    tell(&draft.action, EVERYONE, "adjust", NULL,
         "It cannot be done: the position does not fit the corrected data, so the match keeps "
         "its own.");
    draft_finish(table, &draft, out);
    return NULL;
}
