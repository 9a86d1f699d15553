/* encode.c: jansson's own encoder formats and hashes the address of every array and object, to
 * guard against cycles that we never make. That took a tenth of an order's time. */
#include "runtime/encode.h"

#include "common/base.h"

#include <stdio.h>
#include <string.h>

/* Two more digits would print 0.1 as 0.10000000000000001. */
enum { REAL_DIGITS = 15, NUMBER_SIZE = 32, FIRST_ROOM = 400 };

struct output {
    char *bytes;
    size_t size, room;
};

static void put(struct output *out, const char *bytes, size_t size)
{
    if (out->size + size > out->room) {
        out->room = 2 * (out->size + size);
        out->bytes = must_resize(out->bytes, out->room, 1);
    }
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static void put_text(struct output *out, const char *text)
{
    put(out, text, strlen(text));
}

static void put_escape(struct output *out, char c)
{
    static const char special[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    const char *found = c ? strchr(special, c) : NULL;
    char escape[sizeof "\\u001F"];
    if (found)
        snprintf(escape, sizeof escape, "\\%c", letters[found - special]);
    else
        snprintf(escape, sizeof escape, "\\u%04X", (unsigned char)c);
    put_text(out, escape);
}

static void put_string(struct output *out, const char *text, size_t length)
{
    size_t plain_from = 0;
    put_text(out, "\"");
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] >= ' ' && text[i] != '"' && text[i] != '\\')
            continue;
        put(out, text + plain_from, i - plain_from);
        put_escape(out, text[i]);
        plain_from = i + 1;
    }
    put(out, text + plain_from, length - plain_from);
    put_text(out, "\"");
}

static void put_integer(struct output *out, json_int_t number)
{
    char digits[NUMBER_SIZE];
    char *start = digits + sizeof digits;
    unsigned long long left = (unsigned long long)number;
    if (number < 0) {
        put_text(out, "-");
        left = -left;
    }
    do
        *--start = (char)('0' + left % 10);
    while (left /= 10);
    put(out, start, (size_t)(digits + sizeof digits - start));
}

static void put_value(struct output *out, const json_t *value);

static void put_object(struct output *out, json_t *object)
{
    const char *before = "{";
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        put(out, before, 1);
        put_string(out, json_object_iter_key(at), json_object_iter_key_len(at));
        put_text(out, ":");
        put_value(out, json_object_iter_value(at));
        before = ",";
    }
    put_text(out, *before == '{' ? "{}" : "}");
}

static void put_array(struct output *out, const json_t *array)
{
    size_t count = json_array_size(array);
    for (size_t i = 0; i < count; i++) {
        put(out, i ? "," : "[", 1);
        put_value(out, json_array_get(array, i));
    }
    put_text(out, count ? "]" : "[]");
}

static void put_value(struct output *out, const json_t *value)
{
    char real[NUMBER_SIZE];
    if (json_is_string(value))
        put_string(out, json_string_value(value), json_string_length(value));
    else if (json_is_object(value))
        put_object(out, (json_t *)value);
    else if (json_is_array(value))
        put_array(out, value);
    else if (json_is_integer(value))
        put_integer(out, json_integer_value(value));
    else if (json_is_real(value))
        put(out, real,
            json_dumpb(value, real, sizeof real,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(REAL_DIGITS)));
    else if (json_is_boolean(value))
        put_text(out, json_is_true(value) ? "true" : "false");
    else
        put_text(out, "null");
}

static struct output output_new(void)
{
    return (struct output){ must_resize(NULL, FIRST_ROOM, 1), 0, FIRST_ROOM };
}

static char *finish(struct output *out)
{
    put(out, "", 1);
    return out->bytes;
}

char *encode_json(const json_t *value)
{
    if (!value)
        return NULL;
    struct output out = output_new();
    put_value(&out, value);
    return finish(&out);
}

char *encode_json_new(json_t *value)
{
    char *text = encode_json(value);
    json_decref(value);
    return text;
}

char *encode_diff(json_int_t seq, const json_t *patch, const json_t *events)
{
    struct output out = output_new();
    put_text(&out, "{\"seq\":");
    put_integer(&out, seq);
    put_text(&out, ",\"patch\":");
    put_value(&out, patch);
    put_text(&out, ",\"events\":");
    put_value(&out, events);
    put_text(&out, "}");
    return finish(&out);
}

char *encode_joined(const char *const *parts)
{
    struct output out = output_new();
    for (; *parts; parts++)
        put_text(&out, *parts);
    return finish(&out);
}
