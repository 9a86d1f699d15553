#include "match/record_position.h"

#include "common/merge_patch.h"
#include "common/record.h"
#include "engine/sandbox.h"
#include "games/catalogue.h"
#include "match/record_reprise.h"

#include <string.h>

struct incident {
    struct position_request request;
    struct reprise reprise; /* just before the step */
    const json_t *step;
    json_t *events;   /* that the audience was sent */
    json_t *built_in; /* the game's data, which `referee` starts from */
};

/* 0 if there is none. */
static size_t step_that_sent(const json_t *record, const char *audience, int64_t seq)
{
    size_t number = record_step_count(record);
    while (number &&
           record_number(json_object_get(record_step(record, number), "sent"), audience) != seq)
        number--;
    return number;
}

/* False if the step had no order, or one that is still the other side's secret. */
static bool find_sender(const struct incident *incident, side_id *side, const char **role)
{
    const struct reprise *reprise = &incident->reprise;
    *side = side_named(reprise->game, record_text(incident->step, "side"));
    if (*side == NO_SIDE || !*record_text(incident->step, "order") ||
        (!incident->request.is_over && audience_of(*side) != incident->request.audience))
        return false;
    const struct seat *seat =
        seat_named(&reprise->company, *side, record_text(incident->step, "by"));
    /* The position has no seats and no readiness, but an officer's orders reach less far. */
    *role = seat && strcmp(seat->role, ROLE_COMMANDER) != 0 ? seat->role : NULL;
    return true;
}

static void add_dice(const struct incident *incident, json_t *position)
{
    json_t *dice = json_array();
    size_t i;
    json_t *event;
    json_array_foreach (incident->events, i, event)
        json_array_extend(dice, json_object_get(event, "dice"));
    if (json_array_size(dice))
        json_object_set(position, "dice", dice);
    json_decref(dice);
}

static void add_custom_data(const struct incident *incident, json_t *position)
{
    const char *name;
    json_t *file;
    json_object_foreach (incident->reprise.setting->files, name, file)
        if (!json_equal(file, json_object_get(incident->built_in, name)))
            json_object_set_new(
                position, name,
                merge_patch_between(json_object_get(incident->built_in, name), file));
}

/* The words of the events, but for those that only say who answered in the player's place. Returns
 * a new ref. */
static json_t *rulings_in(const json_t *events)
{
    json_t *texts = json_array();
    size_t i;
    json_t *event;
    json_array_foreach (events, i, event)
        if (!record_says(event, "kind", "standing") && !record_says(event, "kind", "clock"))
            json_array_append(texts, json_object_get(event, "text"));
    return texts;
}

/* The referee goes on to the standing orders, which in the match were steps of their own. */
static bool begins_alike(const json_t *recorded_events, const json_t *made_events)
{
    json_t *recorded = rulings_in(recorded_events);
    json_t *made = rulings_in(made_events);
    bool alike = true;
    for (size_t i = 0; alike && i < json_array_size(recorded); i++)
        alike = json_equal(json_array_get(recorded, i), json_array_get(made, i));
    json_decref(recorded);
    json_decref(made);
    return alike;
}

static bool is_reproduced(const struct incident *incident, const json_t *position, side_id side,
                          const char *role)
{
    const struct reprise *reprise = &incident->reprise;
    struct sandbox_terms terms = { reprise->game, incident->built_in, reprise->setting->scenario,
                                   .position = position, .seed = 1 };
    struct sandbox sandbox;
    struct verdict why;
    if (!sandbox_open(&sandbox, &terms, &why))
        return false;
    struct sender sender = { side };
    struct step made = { 0 };
    bool same =
        (!role || sandbox_seat(&sandbox, side, role, &sender, &why)) &&
        sandbox_order(&sandbox, sender, record_text(incident->step, "order"), &made, &why) &&
        begins_alike(incident->events, made.diffs[incident->request.audience].events);
    step_release(&made);
    sandbox_close(&sandbox);
    return same;
}

/* Takes `fields`. */
static json_t *describe(const struct incident *incident, json_t *fields)
{
    const struct reprise *reprise = &incident->reprise;
    const char *audience = audience_name(reprise->game, incident->request.audience);
    json_t *position =
        json_pack("{s:{s:s, s:s, s:s, s:s, s:I, s:I, s:o}}", "about", "match",
                  record_text(reprise->record, "match"), "game", reprise->game->id, "scenario",
                  reprise->setting->scenario, "audience", audience, "step",
                  (json_int_t)incident->request.step, "revision",
                  record_number(incident->step, "revision"), "told", rulings_in(incident->events));
    side_id side = NO_SIDE;
    const char *role = NULL;
    bool has_order = find_sender(incident, &side, &role);
    if (has_order)
        json_object_set_new(position, "order",
                            json_sprintf("%s%s%s: %s", side_name(reprise->game, side),
                                         role ? "/" : "", role ? role : "",
                                         record_text(incident->step, "order")));
    add_dice(incident, position);
    json_object_update_new(position, fields);
    add_custom_data(incident, position);
    return json_pack("{s:o, s:b}", "position", position, "reproduces",
                     has_order && is_reproduced(incident, position, side, role));
}

/* Nothing comes before the opening, so its position is the one that it lays out. */
static bool go_to_step(struct incident *incident, struct verdict *why)
{
    struct reprise *reprise = &incident->reprise;
    const char *audience = audience_name(reprise->game, incident->request.audience);
    size_t number = step_that_sent(reprise->record, audience, incident->request.step);
    struct verdict secret; /* it may name a hidden piece */
    incident->step = record_step(reprise->record, number);
    incident->events =
        json_object_get(record_diff(reprise->record, incident->step, audience), "events");
    return (number && reprise_trust(reprise, number > 1 ? number - 1 : 1, &secret)) ||
           reject(why, "the position before that step cannot be rebuilt by today's rules");
}

json_t *record_position(const json_t *record, struct position_request request, struct verdict *why)
{
    struct incident incident = { request };
    json_t *result = NULL;
    if (reprise_open(&incident.reprise, record, why) && go_to_step(&incident, why)) {
        json_t *fields = table_position(incident.reprise.table, request.audience, why);
        incident.built_in = catalogue_files(incident.reprise.game, NULL, NULL);
        result = fields ? describe(&incident, fields) : NULL;
    }
    json_decref(incident.built_in);
    reprise_close(&incident.reprise);
    return result;
}
