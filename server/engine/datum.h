/* datum.h: reading a game's data files, so that a mistake is reported with the file, the place in
 * it and the cause: "counters.json: units[3].attack must be a whole number from 0 to 12".
 * A datum is a value and the way to it. Each check returns false after filling in the verdict. */
#pragma once

#include "engine/setting.h"

enum { DATUM_PATH_SIZE = 160 };

struct datum {
    const json_t *json; /* NULL if nothing is there */
    const char *file;
    char path[DATUM_PATH_SIZE];
    struct verdict *why;
};

/* `name` is the file's, without ".json". */
struct datum datum_file(const struct setting *setting, const char *name, struct verdict *why);
/* The entry of scenarios.json that is being played. */
struct datum datum_scenario(const struct setting *setting, struct verdict *why);

/* In any letter case, unless it is one character. */
struct datum datum_key(struct datum object, const char *key);
struct datum datum_item(struct datum list, size_t index);

static inline bool datum_is_given(struct datum datum)
{
    return datum.json && !json_is_null(datum.json);
}

/* Of a list's items; 0 for anything else. */
static inline size_t datum_count(struct datum list)
{
    return json_array_size(list.json);
}

/* Declares `key`. It does nothing unless the datum is an object. */
#define DATUM_FOR_EACH_KEY(object, key)                           \
    for (const char *(key) = datum_next_key(object, NULL); (key); \
         (key) = datum_next_key(object, key))

const char *datum_next_key(struct datum object, const char *key);

/* Always false. The words follow the datum's place: "must lie on the map's edge". */
#define datum_fault(datum, ...) (datum_complain((datum), __VA_ARGS__), false)
void datum_complain(struct datum datum, const char *format, ...) PRINTF_LIKE(2, 3);

bool datum_is_object(struct datum datum);
bool datum_is_list(struct datum datum, size_t least, size_t most);
/* An object with no key but these, which spaces part. A mistyped key would else pass unnoticed. */
bool datum_has_only(struct datum datum, const char *keys);

bool datum_number(struct datum datum, int least, int most, int *out);
/* False if it is not given. */
bool datum_flag(struct datum datum, bool *out);
/* Not empty, and safe to show. The text belongs to the setting's files. */
bool datum_text(struct datum datum, const char **out);
/* Its index among `values`, which end with NULL. Letter case does not matter. */
bool datum_choice(struct datum datum, const char *const *values, int *out);
/* The one piece, place or other thing that it names. */
bool datum_name(struct datum datum, const struct setting *setting, enum domain domain,
                int16_t *out);
