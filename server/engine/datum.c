#include "engine/datum.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

struct datum datum_file(const struct setting *setting, const char *name, struct verdict *why)
{
    return (struct datum){ json_object_get(setting->files, name), name, .why = why };
}

struct datum datum_scenario(const struct setting *setting, struct verdict *why)
{
    return datum_key(datum_key(datum_file(setting, "scenarios", why), "scenarios"),
                     setting->scenario);
}

/* Letter case matters only in a key of one character, such as a symbol of a map's legend. */
static const json_t *member_of(const json_t *object, const char *wanted)
{
    const json_t *exact = json_object_get(object, wanted);
    if (exact || strlen(wanted) < 2)
        return exact;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value)
        if (strcasecmp(key, wanted) == 0)
            return value;
    return NULL;
}

struct datum datum_key(struct datum object, const char *key)
{
    size_t length = strlen(object.path);
    size_t added = strlen(key);
    /* Thousands are read for each match, so the path is not formatted. */
    if (length + added + 1 < sizeof object.path) {
        if (length)
            object.path[length++] = '.';
        memcpy(object.path + length, key, added + 1);
    }
    object.json = member_of(object.json, key);
    return object;
}

struct datum datum_item(struct datum list, size_t index)
{
    text_append(list.path, sizeof list.path, "[%zu]", index);
    list.json = json_array_get(list.json, index);
    return list;
}

const char *datum_next_key(struct datum object, const char *key)
{
    json_t *json = (json_t *)object.json;
    return json_object_iter_key(key ? json_object_iter_next(json, json_object_key_to_iter(key))
                                    : json_object_iter(json));
}

void datum_complain(struct datum datum, const char *format, ...)
{
    char cause[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    (void)reject(datum.why, "%s.json: %s %s%s", datum.file, *datum.path ? datum.path : "the file",
                 datum.json ? "" : "is missing: it ", cause);
}

bool datum_is_object(struct datum datum)
{
    return json_is_object(datum.json) || datum_fault(datum, "must be an object");
}

bool datum_is_list(struct datum datum, size_t least, size_t most)
{
    size_t count = datum_count(datum);
    if (json_is_array(datum.json) && count >= least && count <= most)
        return true;
    if (least == most)
        return datum_fault(datum, "must be a list of %zu", most);
    return datum_fault(datum, "must be a list of %zu to %zu", least, most);
}

static bool is_listed(const char *words, const char *word,
                      int (*compare)(const char *, const char *, size_t))
{
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == strlen(word) && compare(at, word, length) == 0)
            return true;
        at += length;
    }
    return false;
}

static bool has_twin(struct datum object, const char *key)
{
    DATUM_FOR_EACH_KEY (object, other)
        if (other != key && strcasecmp(other, key) == 0)
            return true;
    return false;
}

bool datum_has_only(struct datum datum, const char *keys)
{
    if (!datum_is_object(datum))
        return false;
    DATUM_FOR_EACH_KEY (datum, key) {
        if (is_listed(keys, key, strncmp))
            continue;
        if (strlen(key) < 2 || !is_listed(keys, key, strncasecmp))
            return datum_fault(datum_key(datum, key), "is an unknown key; these are known: %s",
                               keys);
        if (has_twin(datum, key))
            return datum_fault(datum_key(datum, key), "is given twice, in different letter case");
    }
    return true;
}

bool datum_number(struct datum datum, int least, int most, int *out)
{
    json_int_t number = json_integer_value(datum.json);
    if (!json_is_integer(datum.json) || number < least || number > most)
        return datum_fault(datum, "must be a whole number from %d to %d", least, most);
    *out = (int)number;
    return true;
}

bool datum_flag(struct datum datum, bool *out)
{
    *out = json_is_true(datum.json);
    return !datum_is_given(datum) || json_is_boolean(datum.json) ||
           datum_fault(datum, "must be true or false");
}

bool datum_text(struct datum datum, const char **out)
{
    const char *text = json_string_value(datum.json);
    if (!text || !*text || !text_is_safe(text))
        return datum_fault(datum, "must be text, on one line");
    *out = text;
    return true;
}

/* What was typed, less the white space around it. */
static const char *trimmed(struct datum datum, char buffer[2 * NAME_SIZE])
{
    const char *text = json_string_value(datum.json);
    if (json_is_integer(datum.json))
        text_format(buffer, 2 * (size_t)NAME_SIZE, "%" JSON_INTEGER_FORMAT,
                    json_integer_value(datum.json));
    else
        text_format(buffer, 2 * (size_t)NAME_SIZE, "%s", text ? text : "");
    return text_trim(buffer);
}

bool datum_choice(struct datum datum, const char *const *values, int *out)
{
    char buffer[2 * NAME_SIZE];
    const char *text = trimmed(datum, buffer);
    for (int i = 0; values[i]; i++) {
        if (strcasecmp(values[i], text) == 0) {
            *out = i;
            return true;
        }
    }
    char known[MESSAGE_SIZE] = "";
    for (int i = 0; values[i]; i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", values[i]);
    return datum_fault(datum, "must be one of %s%s%s%s", known, *text ? ", not '" : "", text,
                       *text ? "'" : "");
}

bool datum_name(struct datum datum, const struct setting *setting, enum domain domain, int16_t *out)
{
    char buffer[2 * NAME_SIZE];
    const char *text = trimmed(datum, buffer);
    *out = names_find(&setting->names[domain], text);
    return *out != NO_NAME ||
           datum_fault(datum, "must name one %s, and '%s' does not", domain_nouns[domain], text);
}
