/* setting.h: what play never changes: a game, its data, a scenario and the chosen options.
 * A setting is read-only once made, so matches and threads may share one. */
#pragma once

#include "engine/formations.h"
#include "engine/ids.h"
#include "engine/names.h"
#include "engine/verdict.h"

#include <jansson.h>

struct game;

enum { MAX_OPTIONS = 16 };

/* The kinds of thing that have names. */
enum domain {
    DOMAIN_SIDE,
    DOMAIN_PIECE,
    DOMAIN_PLACE,
    DOMAIN_REGION, /* a group of places, such as a city */
    DOMAIN_GROUP,  /* a group of pieces, such as a division of brigades */
    DOMAIN_BORDER, /* what lies between two places, such as a stretch of wire */
    DOMAIN_ITEM,   /* what is on no place, such as a card or a distant battery */
    DOMAIN_COUNT,
};

extern const char *const domain_nouns[DOMAIN_COUNT];

struct setting {
    const struct game *game;
    char scenario[NAME_SIZE];
    uint8_t options[MAX_OPTIONS]; /* for each of the game's options, the index of its value */
    struct names names[DOMAIN_COUNT];
    struct formations formations;
    json_t *files; /* the game's data: file name without ".json" -> contents */
    void *data;    /* the same, as the game has read it */
};

/* `options` is an object of scalars, or NULL; it overrides the scenario's own. Keeps a reference to
 * `files`. NULL if the scenario, an option or the data is wrong. */
struct setting *setting_new(const struct game *game, json_t *files, const char *scenario,
                            const json_t *options, struct verdict *why);
void setting_free(struct setting *setting);

/* The scenarios in a game's files, by id. Borrowed. */
json_t *scenarios_in(const json_t *files);

/* These return new refs. */
json_t *setting_options(const struct setting *setting); /* every option, defaults included */
json_t *setting_board(const struct setting *setting);   /* the result of `board` */
json_t *game_description(const struct game *game, const json_t *files); /* an entry of `games` */
json_t *places_json(const struct setting *setting, const place_id *places, size_t count);

const char *side_name(const struct game *game, side_id side);
const char *side_title(const struct game *game, side_id side);
side_id side_named(const struct game *game, const char *name); /* or NO_SIDE */
const char *audience_name(const struct game *game, enum audience audience);
bool audience_named(const struct game *game, const char *name, enum audience *out);

static inline const char *name_of(const struct setting *setting, enum domain domain, int number)
{
    return setting->names[domain].ids[number];
}
