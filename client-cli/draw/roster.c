#include "client-cli/draw/roster.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <string.h>

enum { DEEPEST_SHOWN = 8 };

struct listing {
    const struct scene *scene;
    const json_t *connected;
    const char *side;
    bool in_full;
    json_t *rows;
};

void roster_describe_seat(const struct scene *scene, const json_t *seat, char *out, size_t size)
{
    const char *side = field_text(seat, "side");
    const char *role = field_text(seat, "role");
    const json_t *formation = chain_formation(scene, side, role);
    if (json_object_get(formation, "under"))
        text_format(out, size, "%s (%s)", field_text(formation, "title"), role);
    else
        text_format(out, size, "%s", role);
    if (scene_is_side(scene, side))
        text_append(out, size, " of %s", scene_side_title(scene, side));
}

static const char *readiness(const struct scene *scene, const char *name, const json_t *seat)
{
    const json_t *question =
        json_object_get(json_object_get(scene->view, "waiting"), field_text(seat, "side"));
    if (list_has_text(json_object_get(question, "seats"), name))
        return ", waited for";
    if (!json_is_true(json_object_get(scene->view, "held")) || json_object_get(seat, "computer") ||
        field_is(seat, "role", "organiser"))
        return "";
    return json_is_true(json_object_get(seat, "ready")) ? ", ready" : ", not ready";
}

static void describe_player(const struct listing *listing, const char *name, char *out, size_t size)
{
    const struct scene *scene = listing->scene;
    const json_t *seat = json_object_get(json_object_get(scene->view, "seats"), name);
    bool is_looker = scene->player && strcmp(name, scene->player) == 0;
    text_format(out, size, "%s: %s%s", name,
                is_looker                                 ? "you"
                : json_object_get(seat, "computer")       ? "computer"
                : list_has_text(listing->connected, name) ? "connected"
                                                          : "away",
                readiness(scene, name, seat));
    if (json_is_true(json_object_get(seat, "deputy")))
        text_append(out, size, ", deputy");
    if (json_object_get(seat, "own_role"))
        text_append(out, size, ", acting (from %s)", field_text(seat, "own_role"));
}

static int count_pieces(const struct listing *listing, const char *formation)
{
    int count = 0;
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(listing->scene->view, "pieces"), id, piece)
        count += field_is(piece, "side", listing->side) && json_object_get(piece, "at") &&
                 strcmp(chain_formation_of(listing->scene, piece), formation) == 0;
    return count;
}

static void add_formation(const struct listing *listing, const char *id, int depth)
{
    const struct scene *scene = listing->scene;
    const char *sitter = chain_sitter(scene, listing->side, id);
    const char *holder = chain_holder(scene, listing->side, id);
    char player[SCALAR_TEXT_SIZE] = "empty";
    char role[SCALAR_TEXT_SIZE];
    char pieces[SCALAR_TEXT_SIZE] = "";
    if (sitter)
        describe_player(listing, sitter, player, sizeof player);
    else if (*holder)
        text_format(player, sizeof player, "(%s)", holder);
    text_format(role, sizeof role, "%*s%s", 2 * depth, "", id);
    if (strcmp(listing->side, scene->audience) == 0)
        text_format(pieces, sizeof pieces, "%5d", count_pieces(listing, id));
    if (sitter || listing->in_full || !depth)
        json_array_append_new(
            listing->rows,
            json_pack("[s, s, s, s]", role, chain_title(scene, listing->side, id), pieces, player));
}

/* Depth first: `path` holds the formation at each level, and `next` where its search goes on. */
static void add_tree(const struct listing *listing)
{
    const json_t *formations = json_object_get(listing->scene->board, "formations");
    const char *path[DEEPEST_SHOWN + 1] = { "" };
    size_t next[DEEPEST_SHOWN + 1] = { 0 };
    for (int depth = 0; depth >= 0;) {
        const json_t *formation = json_array_get(formations, next[depth]++);
        const char *id = field_text(formation, "id");
        if (!formation || depth == DEEPEST_SHOWN) {
            depth--;
        } else if (field_is(formation, "side", listing->side) &&
                   strcmp(chain_superior(listing->scene, listing->side, id), path[depth]) == 0) {
            add_formation(listing, id, depth++);
            path[depth] = id;
            next[depth] = 0;
        }
    }
}

/* Those whose role is no formation. */
static void add_posts(const struct listing *listing)
{
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(listing->scene->view, "seats"), name, seat) {
        const char *role = field_text(seat, "role");
        if (!field_is(seat, "side", listing->side) ||
            chain_formation(listing->scene, listing->side, role))
            continue;
        char player[SCALAR_TEXT_SIZE];
        describe_player(listing, name, player, sizeof player);
        json_array_append_new(listing->rows, json_pack("[s, s, s, s]", role, "", "", player));
    }
}

void roster_print(const struct scene *scene, const json_t *connected, const char *side)
{
    const char *chosen = *side ? side : scene->audience;
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, entry) {
        const char *id = field_text(entry, "id");
        struct listing listing = { scene, connected, id,
                                   !scene_is_side(scene, chosen) || strcmp(id, chosen) == 0,
                                   json_array() };
        add_tree(&listing);
        add_posts(&listing);
        columns_print(json_pack("[s, s, s, s]", scene_side_title(scene, id), "Formation",
                                strcmp(id, scene->audience) == 0 ? "Units" : "", "Player"),
                      listing.rows);
    }
    struct listing organiser = { scene, connected, "none", .rows = json_array() };
    add_posts(&organiser);
    columns_print(NULL, organiser.rows);
}
