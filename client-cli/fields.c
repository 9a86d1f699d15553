#include "client-cli/fields.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

static const char *text_or_empty(const json_t *value)
{
    const char *text = json_string_value(value);
    return text ? text : "";
}

const char *field_text(const json_t *object, const char *key)
{
    return text_or_empty(json_object_get(object, key));
}

const char *item_text(const json_t *array, size_t index)
{
    return text_or_empty(json_array_get(array, index));
}

json_int_t field_number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

bool field_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(field_text(object, key), text) == 0;
}

bool list_has_text(const json_t *array, const char *text)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (strcmp(item_text(array, i), text) == 0)
            return true;
    return false;
}

json_t *list_find(const json_t *array, const char *key, const char *text)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (strcasecmp(field_text(json_array_get(array, i), key), text) == 0)
            return json_array_get(array, i);
    return NULL;
}

const char *scalar_text(const json_t *value, char out[SCALAR_TEXT_SIZE])
{
    if (json_is_number(value))
        text_format(out, SCALAR_TEXT_SIZE, "%.15g", json_number_value(value));
    else if (json_is_boolean(value))
        text_format(out, SCALAR_TEXT_SIZE, "%s", json_is_true(value) ? "true" : "false");
    else
        text_format(out, SCALAR_TEXT_SIZE, "%s", text_or_empty(value));
    return out;
}

void list_join(char *out, size_t size, const json_t *array, const char *key)
{
    out[0] = '\0';
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        char text[SCALAR_TEXT_SIZE];
        text_append(out, size, "%s%s", i ? ", " : "",
                    scalar_text(key ? json_object_get(item, key) : item, text));
    }
}

json_t *list_take_first(json_t *array)
{
    json_t *first = json_incref(json_array_get(array, 0));
    json_array_remove(array, 0);
    return first;
}

void list_keep_last(json_t *array, size_t count)
{
    while (json_array_size(array) > count)
        json_array_remove(array, 0);
}
