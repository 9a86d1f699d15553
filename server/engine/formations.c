#include "engine/formations.h"

#include "common/text.h"
#include "engine/datum.h"
#include "engine/game.h"

#include <string.h>
#include <strings.h>

const char *const staff_posts[] = { "personnel", "intelligence", "operations", "supply", NULL };

bool is_staff_post(const char *role)
{
    for (const char *const *post = staff_posts; *post; post++)
        if (strcasecmp(*post, role) == 0)
            return true;
    return false;
}

formation_id formation_named(const struct setting *setting, side_id side, const char *id)
{
    const struct formations *tree = &setting->formations;
    for (formation_id each = 0; id && each < tree->count; each++)
        if (tree->items[each].side == side && strcasecmp(tree->items[each].id, id) == 0)
            return each;
    return NO_FORMATION;
}

void enlist_piece(struct setting *setting, piece_id piece, side_id side, const char *formation)
{
    formation_id found = formation_named(setting, side, formation);
    if (piece < MAX_PIECES)
        setting->formations.chain.assigned[piece] =
            (formation_id)(found == NO_FORMATION ? side : found);
}

side_id piece_side(const struct setting *setting, piece_id piece)
{
    formation_id formation = setting->formations.chain.assigned[piece];
    return (side_id)(formation == NO_FORMATION ? NO_SIDE
                                               : setting->formations.items[formation].side);
}

formation_set formations_under(const struct setting *setting, const struct chain *chain,
                               formation_id top)
{
    formation_set set = 0;
    for (formation_id each = 0; each < setting->formations.count; each++)
        for (formation_id up = each; up != NO_FORMATION; up = chain->above[up])
            if (up == top)
                set |= only_formation(each);
    return set;
}

/* Reading a scenario's tree. */

static formation_id add_formation(struct formations *tree, struct formation formation,
                                  formation_id above)
{
    tree->items[tree->count] = formation;
    tree->chain.above[tree->count] = above;
    return tree->count++;
}

static bool is_free_role(const struct setting *setting, side_id side, const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length && length < NAME_SIZE && !id[length] && *id != '-' && !is_staff_post(id) &&
           strcmp(id, ROLE_SPECTATOR) != 0 && strcmp(id, ROLE_ORGANISER) != 0 &&
           strcmp(id, ROLE_RELIEVED) != 0 && formation_named(setting, side, id) == NO_FORMATION;
}

static bool read_branches(struct setting *setting, struct datum branches, formation_id above)
{
    struct formations *tree = &setting->formations;
    if (!datum_is_given(branches))
        return true;
    if (!datum_is_object(branches))
        return false;
    DATUM_FOR_EACH_KEY (branches, id) {
        struct datum branch = datum_key(branches, id);
        struct formation formation = { .side = tree->items[above].side };
        if (!is_free_role(setting, formation.side, id))
            return datum_fault(branch, "needs an id of small letters, digits and hyphens that no "
                                       "other role of its side has");
        if (tree->count == MAX_FORMATIONS)
            return datum_fault(branch, "is one too many: a scenario may have %d formations",
                               MAX_FORMATIONS - SIDE_COUNT);
        text_format(formation.id, sizeof formation.id, "%s", id);
        if (!datum_has_only(branch, "title pieces formations") ||
            !datum_text(datum_key(branch, "title"), &formation.title) ||
            !read_branches(setting, datum_key(branch, "formations"),
                           add_formation(tree, formation, above)))
            return false;
    }
    return true;
}

/* A name in place of a value stands for the value of that name in `holder`. */
static bool follow_name(struct datum *datum, struct datum holder, const char *key)
{
    const char *name = json_string_value(datum->json);
    if (!name)
        return true;
    struct datum named = datum_key(holder, name);
    if (key)
        named = datum_key(named, key);
    if (!json_is_object(named.json))
        return datum_fault(*datum, "names '%.40s', which lists no formations of its own", name);
    *datum = named;
    return true;
}

static bool find_branches(const struct setting *setting, side_id side, struct verdict *why,
                          struct datum *out)
{
    const struct game *game = setting->game;
    char sides[2 * NAME_SIZE];
    struct datum scenarios = datum_key(datum_file(setting, "scenarios", why), "scenarios");
    struct datum both = datum_key(datum_scenario(setting, why), "formations");
    text_format(sides, sizeof sides, "%s %s", game->sides[0], game->sides[1]);
    if (!follow_name(&both, scenarios, "formations") ||
        (datum_is_given(both) && !datum_has_only(both, sides)))
        return false;
    *out = datum_key(both, side_name(game, side));
    return follow_name(out, both, NULL);
}

bool formations_read_tree(struct setting *setting, struct verdict *why)
{
    struct formations *tree = &setting->formations;
    memset(&tree->chain, NO_FORMATION, sizeof tree->chain);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        add_formation(tree, (struct formation){ ROLE_COMMANDER, "High command", side },
                      NO_FORMATION);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct datum branches;
        if (!find_branches(setting, side, why, &branches) ||
            !read_branches(setting, branches, (formation_id)side))
            return false;
    }
    return true;
}

static bool read_listed_piece(struct setting *setting, struct datum item, side_id side,
                              const char *formation)
{
    const struct names *names = &setting->names[DOMAIN_PIECE];
    const char *word;
    if (!datum_text(item, &word))
        return false;
    for (size_t nth = 0; names_meaning(names, word, nth) != NO_NAME; nth++) {
        piece_id piece = names_meaning(names, word, nth);
        if (piece_side(setting, piece) == side) {
            enlist_piece(setting, piece, side, formation);
            return true;
        }
    }
    return datum_fault(item, "is '%.40s', which is no piece of %s in this scenario", word,
                       side_title(setting->game, side));
}

static bool read_listed_pieces(struct setting *setting, struct datum branches, side_id side)
{
    DATUM_FOR_EACH_KEY (branches, id) {
        struct datum branch = datum_key(branches, id);
        struct datum pieces = datum_key(branch, "pieces");
        if (datum_is_given(pieces) && !datum_is_list(pieces, 0, MAX_PIECES))
            return false;
        for (size_t i = 0; i < datum_count(pieces); i++)
            if (!read_listed_piece(setting, datum_item(pieces, i), side, id))
                return false;
        if (!read_listed_pieces(setting, datum_key(branch, "formations"), side))
            return false;
    }
    return true;
}

bool formations_read_pieces(struct setting *setting, struct verdict *why)
{
    if (setting->names[DOMAIN_PIECE].count > MAX_PIECES)
        return reject(why, "a scenario may have %d pieces", MAX_PIECES);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct datum branches;
        if (!find_branches(setting, side, why, &branches) ||
            !read_listed_pieces(setting, branches, side))
            return false;
    }
    return true;
}

json_t *formations_json(const struct setting *setting)
{
    const struct formations *tree = &setting->formations;
    json_t *list = json_array();
    for (formation_id each = 0; each < tree->count; each++) {
        const struct formation *formation = &tree->items[each];
        formation_id above = tree->chain.above[each];
        json_t *pieces = json_array();
        for (piece_id piece = 0; piece < setting->names[DOMAIN_PIECE].count; piece++)
            if (tree->chain.assigned[piece] == each)
                json_array_append_new(pieces, json_string(name_of(setting, DOMAIN_PIECE, piece)));
        json_array_append_new(list, json_pack("{s:s, s:s, s:s, s:s*, s:o}", "id", formation->id,
                                              "side", side_name(setting->game, formation->side),
                                              "title", formation->title, "under",
                                              above == NO_FORMATION ? NULL : tree->items[above].id,
                                              "pieces", pieces));
    }
    return list;
}
