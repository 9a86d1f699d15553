#include "engine/company.h"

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
