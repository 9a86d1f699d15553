#include "common/json_spelling.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

/* The caller frees it. */
static char *lowered(const char *key)
{
    char *lower = must_copy(key);
    text_lower(lower);
    return lower;
}

/* A key with two spellings gets null. */
static void learn(json_t *spellings, const char *key)
{
    char *lower = lowered(key);
    const json_t *known = json_object_get(spellings, lower);
    if (!known)
        json_object_set_new(spellings, lower, json_string(key));
    else if (json_is_string(known) && strcmp(json_string_value(known), key) != 0)
        json_object_set_new(spellings, lower, json_null());
    free(lower);
}

void json_learn_spellings(json_t *spellings, const json_t *model)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)model, key, value) {
        if (strlen(key) > 1)
            learn(spellings, key);
        json_learn_spellings(spellings, value);
    }
    for (size_t i = 0; i < json_array_size(model); i++)
        json_learn_spellings(spellings, json_array_get(model, i));
}

static const char *spelling_of(const json_t *spellings, const char *key)
{
    char *lower = lowered(key);
    const char *known = json_string_value(json_object_get(spellings, lower));
    free(lower);
    return known ? known : key;
}

/* The object is filled anew, because the order of its keys must stay. */
static void respell_object(json_t *object, const json_t *spellings)
{
    json_t *written = json_copy(object);
    const char *key;
    json_t *value;
    json_object_clear(object);
    json_object_foreach (written, key, value) {
        const char *proper = spelling_of(spellings, key);
        bool is_taken = json_object_get(written, proper) || json_object_get(object, proper);
        json_respell(value, spellings);
        json_object_set(object, is_taken ? key : proper, value);
    }
    json_decref(written);
}

void json_respell(json_t *json, const json_t *spellings)
{
    if (json_is_object(json))
        respell_object(json, spellings);
    for (size_t i = 0; i < json_array_size(json); i++)
        json_respell(json_array_get(json, i), spellings);
}
