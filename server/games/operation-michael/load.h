/* load.h: what the code that reads, checks and describes the data files shares. */
#pragma once

#include "engine/datum.h"
#include "games/operation-michael/world.h"

/* The figures of 6.2-6.4; all 0 for a variant that is not played. */
struct variants {
    int brigade_allowance;
    int british_gas;
    int french_turns_early;
    int extra_german_replacements;
};

struct loader {
    struct world *world;
    struct setting *setting;
    struct verdict *why;
    struct datum scenario;
    struct datum model; /* the scenario that it is "like"; else itself */
    struct variants variants;
};

/* The scenario's own value, or else its model's. */
struct datum om_scenario_part(const struct loader *loader, const char *key);

/* Each reads its part of the files; in this order. */
bool om_load_charts(struct loader *loader);
bool om_load_map(struct loader *loader);
bool om_load_counters(struct loader *loader);
bool om_load_front(struct loader *loader);

/* Reads how a unit starts, from its entry in the scenario. */
bool om_read_start(struct loader *loader, struct datum entry, struct counter *counter);
/* Whether the units may stand where they start, so that the default set-up is a legal one. */
bool om_check_starts(const struct loader *loader);
/* A division whose default set-up breaks option 4.3, or NO_DIVISION. */
int16_t om_division_against_4_3(const struct world *world);

/* Words are one text, or a list of texts, parted by spaces or commas. */
struct word_list {
    struct datum datum;
    size_t next_item;
    const char *rest;
    char word[NAME_SIZE];
};

bool om_open_words(struct datum datum, struct word_list *out);
bool om_next_word(struct word_list *list);

struct hex_list {
    int count;
    place_id hexes[HEXES];
};

/* `text` is what `datum` is blamed for. */
bool om_parse_hex(struct datum datum, const char *text, place_id *out);
/* Two neighbours, as in "20.10|20.11". */
bool om_parse_hexside(struct datum datum, const char *text, place_id out[2]);
/* Words that are hexes, or boxes such as "27.25-35.35". */
bool om_read_hexes(struct datum datum, struct hex_list *out);

/* Terrain as the files and the board's legend name it, each side's trenches apart. A later one
 * matters more to a player. */
struct terrain_mark {
    enum terrain terrain;
    side_id dug_by;
};

enum { TERRAIN_MARKS = TERRAINS + 2 };

extern const char *const om_terrain_mark_names[TERRAIN_MARKS + 1];
extern const struct terrain_mark om_terrain_marks[TERRAIN_MARKS];

/* `text` is what `datum` is blamed for. */
bool om_parse_word(struct datum datum, const char *text, const char *const *values, int *out);

static inline bool has_terrain_mark(const struct world *world, place_id place, int mark)
{
    const struct terrain_mark *wanted = &om_terrain_marks[mark];
    return has_terrain(world, place, wanted->terrain) &&
           (wanted->dug_by == NO_SIDE || wanted->dug_by == world->ground[place].trench);
}

static inline bool stands_at_start(const struct counter *counter)
{
    return counter->start.kind == START_FIXED || counter->start.kind == START_FREE;
}

extern const char *const om_side_names[SIDE_COUNT + 1];
extern const char *const om_barrage_codes[];

/* The part of om_describe_board that adds the charts. */
void om_describe_charts(const struct world *world, json_t *board);
