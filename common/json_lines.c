#include "common/json_lines.h"

#include "common/json_file.h"
#include "common/text.h"
#include "common/text_file.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A member of an object or an item of a list, and how much of a path leads to it. */
struct found {
    const char *start; /* of its key, if it has one; NULL for nothing */
    const char *value;
    size_t path_length;
};

static const char *past_space(const char *at)
{
    return at + strspn(at, " \t\r\n");
}

static const char *past_string(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += *at == '\\' && at[1];
    return at + (*at != '\0');
}

/* Where the next member or item starts; NULL after the last. */
static const char *next_entry(const char *at)
{
    for (int depth = 0; *at && depth >= 0; at = *at == '"' ? past_string(at) : at + 1) {
        if (*at == ',' && depth == 0)
            return past_space(at + 1);
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return NULL;
}

static bool starts_with_key(const char *path, const char *key, size_t length)
{
    return strncasecmp(path, key, length) == 0 && strchr(".[ :'", path[length]);
}

/* The longest key that fits, since one may hold dots and spaces, as "St. Quentin" does. */
static struct found find_member(const char *object, const char *path)
{
    struct found best = { 0 };
    for (const char *at = past_space(object + 1); at && *at == '"'; at = next_entry(at)) {
        const char *colon = past_space(past_string(at));
        if (*colon != ':')
            break;
        size_t length = (size_t)(past_string(at) - at) - 2;
        if (length > best.path_length && starts_with_key(path, at + 1, length))
            best = (struct found){ at, past_space(colon + 1), length };
    }
    return best;
}

static struct found find_item(const char *list, const char *path)
{
    if (*path != '[')
        return (struct found){ 0 };
    char *end;
    const char *at = past_space(list + 1);
    for (unsigned long index = strtoul(path + 1, &end, 10); at && index; index--)
        at = next_entry(at);
    return (struct found){ *end == ']' ? at : NULL, at, (size_t)(end + 1 - path) };
}

static struct found find_entry(const char *value, const char *path)
{
    if (*value == '{')
        return find_member(value, path);
    return *value == '[' ? find_item(value, path) : (struct found){ 0 };
}

int json_line_in(const char *text, const char *place)
{
    const char *deepest = NULL;
    const char *path = place + (*place == '\'');
    struct found found = find_entry(past_space(text_after_bom(text)), path);
    while (found.start) {
        deepest = found.start;
        path += found.path_length;
        if (*path != '.' && *path != '[')
            break;
        path += *path == '.';
        found = find_entry(found.value, path);
    }
    int line = deepest != NULL;
    for (const char *at = text; deepest && at < deepest; at++)
        line += *at == '\n';
    return line;
}

int json_line_in_file(const char *path, const char *place)
{
    char error[1];
    char *text = text_file_read(path, LARGEST_JSON_FILE, error, sizeof error);
    int line = text ? json_line_in(text, place) : 0;
    free(text);
    return line;
}
