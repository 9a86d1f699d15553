/* fields.h: the table that describes a game's state. Saving, loading, deltas, undo and position
 * files all come from it. What it writes uses names only, and leaves out what is at its default
 * (none for a name, otherwise zero), so a later version may add or reorder fields. */
#pragma once

#include "engine/setting.h"

#include <stddef.h>

enum field_kind { FIELD_NUMBER, FIELD_FLAG, FIELD_ENUM, FIELD_NAME };

/* One int16_t member. */
struct field {
    const char *name;
    size_t offset;
    enum field_kind kind;
    int16_t least; /* FIELD_NUMBER, which starts at 0 */
    int16_t most;
    const char *const *values; /* FIELD_ENUM; ends with NULL */
    enum domain domain;        /* FIELD_NAME */
};

#define FIELD(type, member, ...)                     \
    {                                                \
#member, offsetof(type, member), __VA_ARGS__ \
    }
#define NUMBER_FIELD(type, member, limit) FIELD(type, member, FIELD_NUMBER, .most = (limit))
#define RANGE_FIELD(type, member, low, high) \
    FIELD(type, member, FIELD_NUMBER, .least = (low), .most = (high))
#define FLAG_FIELD(type, member) FIELD(type, member, FIELD_FLAG)
#define ENUM_FIELD(type, member, names) FIELD(type, member, FIELD_ENUM, .values = (names))
#define SIDE_FIELD(type, member) FIELD(type, member, FIELD_NAME, .domain = DOMAIN_SIDE)
#define PIECE_FIELD(type, member) FIELD(type, member, FIELD_NAME, .domain = DOMAIN_PIECE)
#define PLACE_FIELD(type, member) FIELD(type, member, FIELD_NAME, .domain = DOMAIN_PLACE)
#define NAME_FIELD(type, member, among) FIELD(type, member, FIELD_NAME, .domain = (among))

/* Fields of the state itself (no name), or an array of structs, one for each thing in a domain. */
struct section {
    const char *name;
    const struct field *fields;
    size_t field_count;
    size_t offset;
    size_t stride;
    size_t capacity;
    enum domain domain; /* DOMAIN_COUNT for a list, whose rows are named "1", "2"... */
};

#define LOOSE_FIELDS(fields)                         \
    {                                                \
        NULL, (fields), COUNT(fields), .capacity = 1 \
    }
#define ARRAY_SECTION(name, type, member, fields, domain)                                        \
    {                                                                                            \
        (name), (fields), COUNT(fields), offsetof(type, member), sizeof(((type *)0)->member[0]), \
            COUNT(((type *)0)->member), (domain)                                                 \
    }
#define LIST_SECTION(name, type, member, fields) \
    ARRAY_SECTION(name, type, member, fields, DOMAIN_COUNT)

/* The engine adds the fields of the header. */
struct layout {
    size_t size;
    const struct section *sections;
    size_t section_count;
};

/* A state with every field at its default, and a copy of one. The caller frees them. */
void *state_new(const struct setting *setting);
void *state_copy(const struct setting *setting, const void *state);

/* Returns every field of one named section to its default. */
void state_clear(const struct setting *setting, void *state, const char *section);

/* {"turn": 3, "pieces": {"r1arm": {"at": "15-8"}}}. Returns a new ref. */
json_t *state_save(const struct setting *setting, const void *state);

/* What must be laid over one state to give the other. Returns a new ref. */
json_t *state_changes(const struct setting *setting, const void *before, const void *after);

/* Sets the fields that `saved` names. A row may be just the value of its first field. On failure
 * some may have been set. */
bool state_lay_over(const struct setting *setting, void *state, const json_t *saved,
                    struct verdict *why);

/* The fields that differ, shaped like a save, each as [old, new]. Returns a new ref. */
json_t *state_delta(const struct setting *setting, const void *before, const void *after);

enum delta_end { DELTA_OLD, DELTA_NEW };

bool state_apply(const struct setting *setting, void *state, const json_t *delta,
                 enum delta_end end, struct verdict *why);
