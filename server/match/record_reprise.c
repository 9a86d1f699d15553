/* record_reprise.c: the engine believes what it restores, and a record may be forged. So whatever
 * is taken on trust is first shown to be something that play could have left. */
#include "match/record_reprise.h"

#include "common/merge_patch.h"
#include "common/record.h"
#include "engine/fields.h"
#include "games/catalogue.h"
#include "runtime/secret.h"

#include <stdlib.h>
#include <string.h>

bool reprise_open(struct reprise *reprise, const json_t *record, struct verdict *why)
{
    *reprise = (struct reprise){ record, catalogue_find(record_text(record, "game"), why),
                                 .audiences = json_object(), .papers = json_object() };
    for (enum audience audience = 0; reprise->game && audience < AUDIENCE_COUNT; audience++)
        json_object_set_new(reprise->audiences, audience_name(reprise->game, audience),
                            json_pack("{s:i, s:{}}", "seq", 0, "view"));
    return reprise->game != NULL;
}

void reprise_close(struct reprise *reprise)
{
    reprise_replace(reprise, NULL, NULL);
    step_release(&reprise->redraw);
    json_decref(reprise->audiences);
    json_decref(reprise->papers);
}

struct setting *reprise_setting(const struct reprise *reprise, const json_t *step,
                                struct verdict *why)
{
    const json_t *record = reprise->record;
    const char *text = record_text(json_object_get(record, "data"), record_text(step, "data"));
    char digest[DIGEST_SIZE];
    secret_digest(text, digest);
    json_t *files = record_says(step, "data", digest) ? json_loads(text, 0, NULL) : NULL;
    struct setting *setting = NULL;
    if (json_is_object(files))
        setting = setting_new(reprise->game, files, record_text(record, "scenario"),
                              json_object_get(record, "options"), why);
    else
        (void)reject(why, "the game data that it names is missing, or has been changed");
    json_decref(files);
    return setting;
}

void reprise_replace(struct reprise *reprise, struct table *table, struct setting *setting)
{
    if (table != reprise->table)
        table_free(reprise->table);
    if (setting != reprise->setting)
        setting_free(reprise->setting);
    reprise->table = table;
    reprise->setting = setting;
}

void reprise_pass(struct reprise *reprise)
{
    const json_t *step = record_step(reprise->record, ++reprise->done);
    const char *audience;
    json_t *sent;
    json_object_foreach (reprise->audiences, audience, sent) {
        const json_t *diff = record_diff(reprise->record, step, audience);
        merge_patch_apply(json_object_get(sent, "view"), json_object_get(diff, "patch"));
        if (diff)
            json_object_set_new(sent, "seq", json_integer(record_number(diff, "seq")));
    }
    merge_patch_apply(reprise->papers, json_object_get(step, "papers"));
    company_load(&reprise->company, reprise->game, json_object_get(step, "company"), NULL);
    step_release(&reprise->redraw);
}

/* What can be believed. */

static bool are_all(const json_t *object, json_type type)
{
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member)
        if (json_typeof(member) != type)
            return false;
    return !object || json_is_object(object);
}

static bool has_sound_counters(const json_t *step)
{
    const json_t *decisions = json_object_get(json_object_get(step, "counters"), "decisions");
    const char *audience;
    json_t *count;
    json_object_foreach ((json_t *)decisions, audience, count)
        if (json_integer_value(count) < 0 || json_integer_value(count) > INT32_MAX)
            return false;
    return true;
}

static bool has_sound_proposal(const struct game *game, const json_t *step)
{
    json_t *proposal = json_object_get(json_object_get(step, "accord"), "proposal");
    const char *by;
    const char *text;
    return !proposal ||
           (json_unpack(proposal, "{ss ss ss ss ss ss}", "by", &by, "accept", &text, "kind", &text,
                        "text", &text, "deed", &text, "order", &text) == 0 &&
            side_named(game, by) != NO_SIDE);
}

static bool is_well_formed(const struct game *game, const json_t *step)
{
    const json_t *order = json_object_get(step, "order");
    const json_t *by = json_object_get(step, "by");
    return (!order || json_is_string(order)) && (!by || json_is_string(by)) &&
           has_sound_counters(step) && has_sound_proposal(game, step) &&
           are_all(json_object_get(step, "papers"), JSON_OBJECT);
}

static bool are_sound_papers(const struct setting *setting, side_id side, json_t *pages)
{
    struct papers papers = { 0 };
    papers_replace(&papers, setting, side, json_incref(pages));
    json_decref(papers.pages);
    for (formation_id each = 0; each < setting->formations.count; each++) {
        int height = 0;
        for (formation_id up = each; up != NO_FORMATION; up = papers.chain.above[up])
            if (++height > MAX_FORMATIONS)
                return false;
    }
    return are_all(pages, JSON_OBJECT) && are_all(json_object_get(pages, PAGE_MOVERS), JSON_STRING);
}

/* An undo lays old values over the state, with no check. */
static bool undoes_soundly(const struct setting *setting, const void *state, const json_t *entries)
{
    void *wound = state_copy(setting, state);
    bool sound = true;
    for (size_t i = json_array_size(entries); sound && i; i--)
        sound =
            state_apply(setting, wound, json_object_get(json_array_get(entries, i - 1), "delta"),
                        DELTA_OLD, NULL) &&
            setting->game->is_sound(setting, wound, NULL);
    free(wound);
    return sound;
}

/* Taking steps on trust. */

/* Steps under one setting. Their diffs and records are borrowed. */
struct stretch {
    struct setting *setting;
    json_t *snapshot; /* from before them */
    struct step *steps;
    size_t count;
    void *state; /* after them */
};

/* With the views and numbers that were recorded, in place of those that today's code would give. */
static json_t *recorded_snapshot(const struct reprise *reprise)
{
    json_t *snapshot = reprise->table ? table_snapshot(reprise->table)
                                      : json_pack("{s:{}, s:{s:i, s:{}}}", "state", "counters",
                                                  "rolls", 0, "decisions");
    json_object_set_new(snapshot, "audiences", json_deep_copy(reprise->audiences));
    json_object_set(snapshot, "counters",
                    json_object_get(record_step(reprise->record, reprise->done), "counters"));
    return snapshot;
}

static bool gather_step(struct reprise *reprise, struct stretch *stretch, struct verdict *why)
{
    json_t *recorded = record_step(reprise->record, reprise->done + 1);
    if (!is_well_formed(reprise->game, recorded))
        return reject(why, "step %zu cannot be read", reprise->done + 1);
    struct step *step = &stretch->steps[stretch->count++];
    step->record = recorded;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const json_t *diff =
            record_diff(reprise->record, recorded, audience_name(reprise->game, audience));
        step->diffs[audience] =
            (struct diff){ record_number(diff, "seq"), json_object_get(diff, "patch"),
                           json_object_get(diff, "events") };
    }
    reprise_pass(reprise);
    return state_apply(stretch->setting, stretch->state, json_object_get(recorded, "delta"),
                       DELTA_NEW, why);
}

static bool gather(struct reprise *reprise, struct stretch *stretch, size_t last,
                   struct verdict *why)
{
    const struct setting *setting = stretch->setting;
    bool sound =
        state_lay_over(setting, stretch->state, json_object_get(stretch->snapshot, "state"), why);
    while (sound && reprise->done < last)
        sound = gather_step(reprise, stretch, why);
    for (side_id side = 0; sound && side < SIDE_COUNT; side++)
        sound =
            are_sound_papers(setting, side,
                             json_object_get(reprise->papers, side_name(setting->game, side))) ||
            reject(why, "a side's chain of command or papers cannot be read");
    return sound && setting->game->is_sound(setting, stretch->state, why);
}

static bool can_undo_soundly(const struct table *table, const void *state, struct verdict *why)
{
    json_t *snapshot = table_snapshot(table);
    bool sound = true;
    const char *side;
    json_t *entries;
    json_object_foreach (json_object_get(snapshot, "undo"), side, entries)
        sound = sound && undoes_soundly(table_setting(table), state, entries);
    json_decref(snapshot);
    return sound || reject(why, "an undo would lead to a position that the rules do not allow");
}

static bool trust_stretch(struct reprise *reprise, size_t last, struct verdict *why)
{
    const json_t *first = record_step(reprise->record, reprise->done + 1);
    struct setting *setting = reprise->setting && !json_object_get(first, "data")
                                  ? reprise->setting
                                  : reprise_setting(reprise, first, why);
    if (!setting)
        return false;
    struct stretch stretch = { setting, recorded_snapshot(reprise),
                               must_alloc(last - reprise->done, sizeof *stretch.steps),
                               .state = state_new(setting) };
    struct table *table = gather(reprise, &stretch, last, why)
                              ? table_restore(setting, &reprise->company, stretch.snapshot,
                                              stretch.steps, stretch.count, &reprise->redraw, why)
                              : NULL;
    reprise_replace(reprise, table, setting);
    bool sound = table && can_undo_soundly(table, stretch.state, why);
    json_decref(stretch.snapshot);
    free(stretch.steps);
    free(stretch.state);
    return sound;
}

bool reprise_trust(struct reprise *reprise, size_t last, struct verdict *why)
{
    while (reprise->done < last) {
        size_t end = reprise->done + 1;
        while (end < last && !json_object_get(record_step(reprise->record, end + 1), "data"))
            end++;
        if (!trust_stretch(reprise, end, why))
            return false;
    }
    return true;
}
