#include "common/json_file.h"

#include "common/text.h"
#include "common/text_file.h"

#include <math.h>
#include <stdlib.h>

/* Returns a new ref: to the value itself, tidied within, or to what replaces it. */
static json_t *tidied(json_t *value)
{
    const double largest_exact = 1e15;
    double real = json_real_value(value);
    if (json_is_real(value) && fabs(real) < largest_exact && real == trunc(real))
        return json_integer((json_int_t)real);
    if (json_is_string(value)) {
        char *text = must_copy(json_string_value(value));
        json_string_set(value, text_trim(text));
        free(text);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_set_new(value, i, tidied(json_array_get(value, i)));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        json_object_iter_set_new(value, at, tidied(json_object_iter_value(at)));
    return json_incref(value);
}

/* Frees the text, which is NULL if it could not be read. */
static json_t *parse_text(const char *path, char *text, char *error, size_t error_size)
{
    if (!text)
        return NULL;
    json_error_t fault;
    json_t *json = json_loads(text_after_bom(text), JSON_REJECT_DUPLICATES, &fault);
    json_t *object = json_is_object(json) ? tidied(json) : NULL;
    if (!object && json)
        text_format(error, error_size, "%s must hold a JSON object", path);
    else if (!object)
        text_format(error, error_size, "%s, line %d: %s", path, fault.line, fault.text);
    json_decref(json);
    free(text);
    return object;
}

json_t *json_file_parse(const char *path, const char *bytes, size_t size, char *error,
                        size_t error_size)
{
    return parse_text(path, text_file_decode(path, bytes, size, error, error_size), error,
                      error_size);
}

json_t *json_file_read(const char *path, char *error, size_t error_size)
{
    return parse_text(path, text_file_read(path, LARGEST_JSON_FILE, error, error_size), error,
                      error_size);
}
