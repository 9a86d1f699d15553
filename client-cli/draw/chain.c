#include "client-cli/draw/chain.h"

#include "client-cli/fields.h"

#include <string.h>

enum { DEEPEST_TREE = 64 }; /* so that a circle in a broken server's tree cannot hang the client */

json_t *chain_seat(const struct scene *scene)
{
    json_t *seat = json_object_get(json_object_get(scene->view, "seats"), scene->player);
    return field_is(seat, "role", "spectator") ? NULL : seat;
}

json_t *chain_papers(const struct scene *scene, const char *part)
{
    return json_object_get(json_object_get(scene->view, "team"), part);
}

json_t *chain_formation(const struct scene *scene, const char *side, const char *id)
{
    size_t i = 0;
    json_t *formation = NULL;
    json_array_foreach (json_object_get(scene->board, "formations"), i, formation)
        if (field_is(formation, "id", id) && field_is(formation, "side", side))
            return formation;
    return NULL;
}

const char *chain_title(const struct scene *scene, const char *side, const char *role)
{
    const json_t *formation = chain_formation(scene, side, role);
    return formation ? field_text(formation, "title") : role;
}

static const char *changed(const struct scene *scene, const char *side, const char *part,
                           const char *key)
{
    return strcmp(side, scene->audience) == 0 ? field_text(chain_papers(scene, part), key) : "";
}

const char *chain_superior(const struct scene *scene, const char *side, const char *formation)
{
    const char *moved = changed(scene, side, "under", formation);
    return *moved ? moved : field_text(chain_formation(scene, side, formation), "under");
}

bool chain_is_under(const struct scene *scene, const char *side, const char *formation,
                    const char *top)
{
    for (int depth = 0; *formation && depth < DEEPEST_TREE; depth++) {
        if (strcmp(formation, top) == 0)
            return true;
        formation = chain_superior(scene, side, formation);
    }
    return false;
}

static const char *id_of(const struct scene *scene, const json_t *piece)
{
    const char *id = NULL;
    json_t *each = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, each)
        if (each == piece)
            return id;
    return field_text(piece, "id"); /* as in a stack */
}

const char *chain_formation_of(const struct scene *scene, const json_t *piece)
{
    const char *side = field_text(piece, "side");
    const char *id = id_of(scene, piece);
    const char *assigned = changed(scene, side, "assigned", id);
    if (*assigned)
        return assigned;
    size_t i = 0;
    json_t *formation = NULL;
    json_array_foreach (json_object_get(scene->board, "formations"), i, formation)
        if (field_is(formation, "side", side) &&
            list_has_text(json_object_get(formation, "pieces"), id))
            return field_text(formation, "id");
    return "";
}

const char *chain_sitter(const struct scene *scene, const char *side, const char *role)
{
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(scene->view, "seats"), name, seat)
        if (field_is(seat, "role", role) &&
            (field_is(seat, "side", side) || field_is(seat, "side", "both")))
            return name;
    return NULL;
}

const char *chain_holder(const struct scene *scene, const char *side, const char *formation)
{
    for (int depth = 0; *formation && depth < DEEPEST_TREE; depth++) {
        const char *sitter = chain_sitter(scene, side, formation);
        if (sitter)
            return sitter;
        formation = chain_superior(scene, side, formation);
    }
    return "";
}

static bool holds_formation(const struct scene *scene, const json_t *seat)
{
    return field_is(seat, "side", scene->audience) &&
           chain_formation(scene, scene->audience, field_text(seat, "role"));
}

bool chain_is_shared(const struct scene *scene)
{
    int holders = 0;
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(scene->view, "seats"), name, seat)
        holders += holds_formation(scene, seat);
    return holders > 1 && holds_formation(scene, chain_seat(scene));
}

bool chain_is_team_mates(const struct scene *scene, const json_t *piece)
{
    if (!field_is(piece, "side", scene->audience) || !chain_is_shared(scene))
        return false;
    const char *holder = chain_holder(scene, scene->audience, chain_formation_of(scene, piece));
    return *holder && strcmp(holder, scene->player) != 0;
}

bool chain_is_own(const struct scene *scene, const json_t *piece)
{
    return field_is(piece, "side", scene->audience) && !chain_is_team_mates(scene, piece);
}

bool chain_is_awaited(const struct scene *scene)
{
    const json_t *question = scene_question(scene);
    const json_t *seats = json_object_get(question, "seats");
    return question && (!seats || (scene->player && list_has_text(seats, scene->player)));
}
