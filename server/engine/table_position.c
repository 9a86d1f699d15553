/* table_position.c: a table to and from a position file. docs/referee.md gives the format. */
#include "engine/table_inner.h"

#include "engine/fields.h"

#include <stdlib.h>
#include <string.h>

/* The papers that a default answer may consult. */
static const char *const team_pages[] = { PAGE_ASSIGNED, PAGE_STANDING };

void *table_supposed(const struct table *table, enum audience audience)
{
    const struct game *game = table->setting->game;
    void *known = table_known(table, audience);
    if (game->suppose && audience != AUDIENCE_ALL)
        game->suppose(table->setting, known, audience);
    return known;
}

static void add_teams(const struct table *table, enum audience audience, json_t *position)
{
    json_t *teams = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        json_t *team = json_object();
        for (size_t i = 0; only_side(side) & 1 << audience && i < COUNT(team_pages); i++)
            if (table_page(table, side, team_pages[i]))
                json_object_set_new(team, team_pages[i],
                                    json_deep_copy(table_page(table, side, team_pages[i])));
        if (json_object_size(team))
            json_object_set(teams, side_name(table->setting->game, side), team);
        json_decref(team);
    }
    if (json_object_size(teams))
        json_object_set(position, "team", teams);
    json_decref(teams);
}

json_t *table_position(const struct table *table, enum audience audience, struct verdict *why)
{
    const struct setting *setting = table->setting;
    void *supposed = table_supposed(table, audience);
    void *start = state_new(setting);
    json_t *position = NULL;
    setting->game->set_up(setting, start);
    if (setting->game->is_sound(setting, supposed, NULL)) {
        position = json_pack("{s:o}", "options", setting_options(setting));
        json_object_update_new(position, state_changes(setting, start, supposed));
        add_teams(table, audience, position);
    } else {
        (void)reject(why, "the open question turns on what %s does not know",
                     audience_name(setting->game, audience));
    }
    free(start);
    free(supposed);
    return position;
}

static bool are_objects(const json_t *json, int depth)
{
    const char *key;
    json_t *member;
    if (!depth)
        return json_is_string(json);
    json_object_foreach ((json_t *)json, key, member)
        if (!are_objects(member, depth - 1))
            return false;
    return json_is_object(json);
}

static bool check_teams(const struct game *game, const json_t *teams, struct verdict *why)
{
    const char *side;
    json_t *team;
    if (teams && !json_is_object(teams))
        return reject(why, "'team' must be an object");
    json_object_foreach ((json_t *)teams, side, team) {
        const json_t *assigned = json_object_get(team, PAGE_ASSIGNED);
        const json_t *standing = json_object_get(team, PAGE_STANDING);
        if (side_named(game, side) == NO_SIDE)
            return reject(why, "team: '%.40s' is not a side", side);
        if (!json_is_object(team) || json_object_size(team) != (size_t) !!assigned + !!standing ||
            (assigned && !are_objects(assigned, 1)) || (standing && !are_objects(standing, 2)))
            return reject(why, "team: %s may have 'assigned' and 'standing', as a view has them",
                          side);
    }
    return true;
}

static bool lay_over(const struct setting *setting, void *state, const json_t *position,
                     struct verdict *why)
{
    json_t *fields = json_copy((json_t *)position);
    struct verdict fault;
    if (json_is_true(json_object_get(fields, "only")))
        state_clear(setting, state, "pieces");
    json_object_del(fields, "only");
    json_object_del(fields, "team");
    bool sound = state_lay_over(setting, state, fields, why) &&
                 (setting->game->is_sound(setting, state, &fault) ||
                  reject(why, "the position is impossible: %s", fault.message));
    json_decref(fields);
    return sound;
}

bool table_arrange(struct table *table, const json_t *fields, struct step *out, struct verdict *why)
{
    const struct setting *setting = table->setting;
    const json_t *teams = json_object_get(fields, "team");
    void *state = state_copy(setting, table->state);
    if (!check_teams(setting->game, teams, why) || !lay_over(setting, state, fields, why)) {
        free(state);
        return false;
    }
    struct draft draft = draft_begin(table, NO_SIDE, "arrangement");
    const char *name;
    json_t *team;
    draft_note(&draft, "trail", json_pack("{s:i}", "keep", 0));
    free(table->state);
    table->state = draft.action.state = state;
    json_object_foreach ((json_t *)teams, name, team) {
        side_id side = side_named(setting->game, name);
        papers_replace(&table->papers[side], setting, side, json_deep_copy(team));
    }
    draft.action.final = true;
    table_play_forced_answers(table, &draft.action);
    draft_finish(table, &draft, out);
    return true;
}
