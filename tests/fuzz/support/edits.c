#include "tests/fuzz/support/edits.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EDITS = 4, STOP_CHANCES = 12, PATH_SIZE = 512, MANY = 300, LONG_TEXT = 5000 };

static const char *const awkward[] = {
    "null",
    "true",
    "false",
    "0",
    "-1",
    "1",
    "2",
    "7",
    "64",
    "127",
    "128",
    "255",
    "256",
    "1000",
    "32767",
    "32768",
    "-32768",
    "65536",
    "2147483647",
    "0.5",
    "1e300",
    "-1e300",
    "4294967296",
    "\"\"",
    "\" \"",
    "\"%s%n\"",
    "[]",
    "{}",
    "[null]",
    "[[]]",
    "[{}]",
    "[0,0]",
    "{\"\":{}}",
    "\"0\"",
    "\"1/0\"",
    "-2147483648",
    "\"\\u001b[2J\"",
    "\"\\u6771\\u4eac\\u0301\"",
    "9223372036854775807",
    "-9223372036854775808",
};

struct editor {
    const json_t *document;
    struct feed *feed;
    char path[PATH_SIZE];
};

static size_t child_count(const json_t *value)
{
    return json_object_size(value) + json_array_size(value);
}

static void *nth_member(const json_t *object, size_t nth)
{
    void *member = json_object_iter((json_t *)object);
    while (nth--)
        member = json_object_iter_next((json_t *)object, member);
    return member;
}

static json_t *nth_child(const json_t *value, size_t nth)
{
    return json_is_array(value) ? json_array_get(value, nth)
                                : json_object_iter_value(nth_member(value, nth));
}

/* Some value or key from anywhere in the document, since names refer to one another. */
static json_t *borrowed(struct editor *editor)
{
    const json_t *value = editor->document;
    while (child_count(value) && !feed_one_in(editor->feed, STOP_CHANCES)) {
        size_t nth = feed_below(editor->feed, child_count(value));
        if (json_is_object(value) && feed_one_in(editor->feed, 4))
            return json_string(json_object_iter_key(nth_member(value, nth)));
        value = nth_child(value, nth);
    }
    return json_incref((json_t *)value);
}

static json_t *typed(struct feed *feed)
{
    char text[64];
    feed_line(feed, text, sizeof text);
    return text_is_utf8(text) ? json_string(text) : json_null();
}

static json_t *nudged(const json_t *value, struct feed *feed)
{
    size_t by = feed_below(feed, 256);
    if (json_is_integer(value))
        return json_integer(json_integer_value(value) / (by % 2 ? 1 : 2) % INT32_MAX +
                            (json_int_t)by / 8 - 16);
    if (!json_string_length(value))
        return json_boolean(!json_is_true(value));
    char *text = must_copy(json_string_value(value));
    text[feed_below(feed, strlen(text))] = (char)(' ' + by % 95);
    json_t *changed = text_is_utf8(text) ? json_string(text) : json_null();
    free(text);
    return changed;
}

/* Too much of the same. */
static json_t *swollen(const json_t *value, struct feed *feed)
{
    if (!child_count(value)) {
        char text[LONG_TEXT] = "";
        memset(text, 'x', feed_below(feed, sizeof text));
        return json_string(text);
    }
    json_t *copy = json_copy((json_t *)value);
    json_t *child = nth_child(value, feed_below(feed, child_count(value)));
    size_t most = json_dumpb(child, NULL, 0, JSON_ENCODE_ANY) < LONG_TEXT ? MANY : 2;
    for (size_t count = 1 + feed_below(feed, most); count; count--) {
        char key[24];
        text_format(key, sizeof key, "x%zu", count);
        if (json_array_append(copy, child) != 0)
            json_object_set(copy, key, child);
    }
    return copy;
}

/* A new ref, or NULL to leave the value out. */
static json_t *replacement(struct editor *editor, const json_t *parent, const json_t *value)
{
    struct feed *feed = editor->feed;
    switch (feed_below(feed, 9)) {
    case 0:
        return NULL;
    case 1:
        return borrowed(editor);
    case 2:
        return json_incref(nth_child(parent, feed_below(feed, child_count(parent))));
    case 3:
        return typed(feed);
    case 4:
        return swollen(value, feed);
    case 5:
    case 6:
        return nudged(value, feed);
    default:
        return json_loads(awkward[feed_below(feed, COUNT(awkward))], JSON_DECODE_ANY, NULL);
    }
}

static void show_edit(const struct editor *editor, const json_t *value)
{
    char text[PATH_SIZE] = "";
    if (value && json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY) >= sizeof text)
        text_append(text, sizeof text, "...");
    fuzz_show("%s = %s", editor->path, value ? text : "(left out)");
}

static json_t *edit_within(struct editor *editor, const json_t *parent)
{
    struct feed *feed = editor->feed;
    size_t nth = feed_below(feed, child_count(parent));
    const char *key = json_is_object(parent) ? json_object_iter_key(nth_member(parent, nth)) : NULL;
    const json_t *child = nth_child(parent, nth);
    if (key)
        text_append(editor->path, sizeof editor->path, "/%s", key);
    else
        text_append(editor->path, sizeof editor->path, "/%zu", nth);

    bool goes_deeper = child_count(child) && !feed_one_in(feed, STOP_CHANCES);
    json_t *value = goes_deeper ? edit_within(editor, child) : replacement(editor, parent, child);
    if (!goes_deeper)
        show_edit(editor, value);

    json_t *copy = json_copy((json_t *)parent);
    if (!value)
        (void)(key ? json_object_del(copy, key) : json_array_remove(copy, nth));
    else
        (void)(key ? json_object_set_new(copy, key, value) : json_array_set_new(copy, nth, value));
    return copy;
}

json_t *edited(const json_t *document, struct feed *feed)
{
    json_t *result = json_incref((json_t *)document);
    for (size_t count = 1 + feed_below(feed, MOST_EDITS); count && child_count(result); count--) {
        json_t *next = edit_within(&(struct editor){ document, feed }, result);
        json_decref(result);
        result = next;
    }
    return result;
}
