#include "tests/unit/support/json.h"

#include "common/base.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

json_t *json_from(const char *text)
{
    char *copy = must_copy(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_error_t error;
    json_t *json = json_loads(copy, JSON_DECODE_ANY, &error);
    free(copy);
    ck_assert_msg(json, "%s: %s", text, error.text);
    return json;
}

json_t *json_at(const json_t *root, const char *path)
{
    size_t length = strcspn(path, "/");
    json_t *child = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                        : json_object_getn(root, path, length);
    return path[length] ? json_at(child, path + length + 1) : child;
}

const char *json_text_at(const json_t *root, const char *path)
{
    const char *text = json_string_value(json_at(root, path));
    return text ? text : "";
}

static void assert_same_dumps(const json_t *a, const json_t *b, size_t flags, const char *context)
{
    enum { LEAD = 120 };
    char *first = a ? json_dumps(a, JSON_COMPACT | JSON_ENCODE_ANY | flags) : must_copy("nothing");
    char *second = b ? json_dumps(b, JSON_COMPACT | JSON_ENCODE_ANY | flags) : must_copy("nothing");
    size_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    size_t from = same > LEAD ? same - LEAD : 0;
    if (first[same] != second[same])
        ck_abort_msg("%s:\n  %.400s\n  %.400s", context, first + from, second + from);
    free(first);
    free(second);
}

void assert_same_bytes(const json_t *a, const json_t *b, const char *context)
{
    assert_same_dumps(a, b, 0, context);
}

void assert_json_is(const json_t *value, const char *expected)
{
    json_t *wanted = json_from(expected);
    assert_same_dumps(value, wanted, JSON_SORT_KEYS, "the value, and what was expected");
    json_decref(wanted);
}
