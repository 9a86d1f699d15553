#include "engine/company.h"

#include "common/text.h"

#include <string.h>

const struct seat *seat_named(const struct company *company, side_id side, const char *name)
{
    for (size_t i = 0; i < company->seat_count; i++)
        if (seat_covers(company->seats[i].side, side) && strcmp(company->seats[i].name, name) == 0)
            return &company->seats[i];
    return NULL;
}

const struct seat *seat_in_role(const struct company *company, side_id side, const char *role)
{
    for (size_t i = 0; i < company->seat_count; i++)
        if (seat_covers(company->seats[i].side, side) && strcmp(company->seats[i].role, role) == 0)
            return &company->seats[i];
    return NULL;
}

const struct seat *seat_holding(const struct company *company, const struct setting *setting,
                                const struct chain *chain, formation_id formation)
{
    for (; formation != NO_FORMATION; formation = chain->above[formation]) {
        const struct formation *held = &setting->formations.items[formation];
        const struct seat *seat = seat_in_role(company, held->side, held->id);
        if (seat)
            return seat;
    }
    return NULL;
}

size_t company_count_players(const struct company *company, side_id side)
{
    size_t players = 0;
    for (size_t i = 0; i < company->seat_count; i++)
        players += seat_covers(company->seats[i].side, side);
    return players;
}

bool company_is_solitaire(const struct company *company)
{
    return company->seat_count && company->seats[0].side == BOTH_SIDES;
}

const char *seat_side_name(const struct game *game, side_id side)
{
    if (side == NO_SIDE)
        return "none";
    return side == BOTH_SIDES ? "both" : side_name(game, side);
}

json_t *seat_json(const struct seat *seat, const struct game *game)
{
    return json_pack("{s:s, s:s, s:o*, s:o*, s:o*, s:s*}", "side", seat_side_name(game, seat->side),
                     "role", seat->role, "computer", seat->computer ? json_true() : NULL, "deputy",
                     seat->deputy ? json_true() : NULL, "ready", seat->ready ? json_true() : NULL,
                     "own_role", *seat->own_role ? seat->own_role : NULL);
}

json_t *company_json(const struct company *company, const struct game *game)
{
    json_t *seats = json_object();
    for (size_t i = 0; i < company->seat_count; i++)
        json_object_set_new(seats, company->seats[i].name, seat_json(&company->seats[i], game));
    return seats;
}

json_t *company_save(const struct company *company, const struct game *game)
{
    json_t *seats = json_array();
    for (size_t i = 0; i < company->seat_count; i++) {
        json_t *seat = seat_json(&company->seats[i], game);
        json_object_set_new(seat, "name", json_string(company->seats[i].name));
        json_array_append_new(seats, seat);
    }
    return json_pack("{s:o, s:b, s:b, s:b, s:b, s:[s,s]}", "seats", seats, "started",
                     company->started, "held", company->held, "timed", company->timed,
                     "correspondence", company->correspondence, "salts", company->salts[0],
                     company->salts[1]);
}

static bool has_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static bool load_seat(struct seat *seat, const struct game *game, json_t *saved)
{
    const char *name;
    const char *side;
    const char *role;
    const char *own_role = "";
    if (json_unpack(saved, "{s:s, s:s, s:s, s?s}", "name", &name, "side", &side, "role", &role,
                    "own_role", &own_role) != 0)
        return false;
    *seat = (struct seat){
        .side = (side_id)(strcmp(side, "both") == 0 ? BOTH_SIDES : side_named(game, side)),
        .computer = has_flag(saved, "computer"),
        .deputy = has_flag(saved, "deputy"),
        .ready = has_flag(saved, "ready"),
    };
    text_format(seat->name, sizeof seat->name, "%s", name);
    text_format(seat->role, sizeof seat->role, "%s", role);
    text_format(seat->own_role, sizeof seat->own_role, "%s", own_role);
    return true;
}

bool company_load(struct company *company, const struct game *game, const json_t *saved,
                  struct verdict *why)
{
    const json_t *seats = json_object_get(saved, "seats");
    const char *salts[SIDE_COUNT];
    if (!json_is_array(seats) || json_array_size(seats) > MAX_SEATS ||
        json_unpack((json_t *)saved, "{s:[s,s]}", "salts", &salts[0], &salts[1]) != 0)
        return reject(why, "a company needs its salts, and at most %d seats", MAX_SEATS);
    company->seat_count = json_array_size(seats);
    for (size_t i = 0; i < company->seat_count; i++)
        if (!load_seat(&company->seats[i], game, json_array_get(seats, i)))
            return reject(why, "a seat needs a name, a side and a role");
    for (side_id side = 0; side < SIDE_COUNT; side++)
        text_format(company->salts[side], DICE_SALT_SIZE, "%s", salts[side]);
    company->started = has_flag(saved, "started");
    company->held = has_flag(saved, "held");
    company->timed = has_flag(saved, "timed");
    company->correspondence = has_flag(saved, "correspondence");
    return true;
}
