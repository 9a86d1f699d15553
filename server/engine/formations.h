/* formations.h: a scenario's tree of formations, and who is under whom. Each side's tree has the
 * formation `commander` at its root, which bears the side's own number. docs/teams.md gives the
 * form that a scenario's "formations" takes. */
#pragma once

#include "engine/ids.h"
#include "engine/names.h"
#include "engine/verdict.h"

struct setting;

typedef int8_t formation_id;
typedef uint64_t formation_set;

enum { MAX_FORMATIONS = 64, MAX_PIECES = 1024, NO_FORMATION = -1 };

#define ROLE_COMMANDER "commander"
#define ROLE_SPECTATOR "spectator"
#define ROLE_ORGANISER "organiser"
#define ROLE_RELIEVED "relieved" /* a commander for whom another is acting */

struct formation {
    char id[NAME_SIZE];
    const char *title;
    side_id side;
};

/* What `assign` changes. */
struct chain {
    formation_id above[MAX_FORMATIONS];
    formation_id assigned[MAX_PIECES]; /* NO_FORMATION for a piece that was never enlisted */
};

struct formations {
    formation_id count;
    struct formation items[MAX_FORMATIONS]; /* a superior comes before those under it */
    struct chain chain;                     /* as the match begins */
};

/* A game's `load` calls this for every piece that a side can order. A formation that the scenario
 * lacks, or NULL, leaves the piece with the commander. The tree's own lists of pieces prevail. */
void enlist_piece(struct setting *setting, piece_id piece, side_id side, const char *formation);

/* NO_SIDE if it was never enlisted. */
side_id piece_side(const struct setting *setting, piece_id piece);

formation_id formation_named(const struct setting *setting, side_id side, const char *id);

/* The formation itself, and all below it. */
formation_set formations_under(const struct setting *setting, const struct chain *chain,
                               formation_id top);

/* Empty for NO_FORMATION. */
static inline formation_set only_formation(formation_id formation)
{
    return formation < 0 ? 0 : (formation_set)1 << formation;
}

static inline bool has_formation(formation_set set, formation_id formation)
{
    return set & only_formation(formation);
}

/* The staff posts; ends with NULL. */
extern const char *const staff_posts[];

bool is_staff_post(const char *role);

/* For setting_new: the first comes before the game's `load`, the second after it. */
bool formations_read_tree(struct setting *setting, struct verdict *why);
bool formations_read_pieces(struct setting *setting, struct verdict *why);

/* The `formations` of `board`. Returns a new ref. */
json_t *formations_json(const struct setting *setting);
