#include "engine/names.h"

#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>

/* False if the word is too long to be a name. */
static bool fold(const char *word, char folded[NAME_SIZE])
{
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
        bool in_number = length && isdigit((unsigned char)folded[length - 1]);
        if (*at == '0' && !in_number && isdigit(at[1]))
            continue;
        if (length + 1 == NAME_SIZE)
            return false;
        folded[length++] = (char)tolower(*at);
    }
    folded[length] = '\0';
    return true;
}

int16_t names_add(struct names *names, const char *id)
{
    int16_t number = names->count++;
    bool full = (number & (number - 1)) == 0; /* the array doubles */
    if (full)
        names->ids = must_resize(names->ids, number ? 2 * (size_t)number : 1, NAME_SIZE);
    text_format(names->ids[number], NAME_SIZE, "%s", id);
    names_add_alias(names, id, number);
    return number;
}

void names_add_alias(struct names *names, const char *alias, int16_t number)
{
    char folded[NAME_SIZE];
    if (!fold(alias, folded))
        return;
    if (!names->index)
        names->index = json_object();
    if (!json_object_get(names->index, folded))
        json_object_set_new_nocheck(names->index, folded, json_array());
    json_t *meanings = json_object_get(names->index, folded);
    for (size_t i = 0; i < json_array_size(meanings); i++)
        if (json_integer_value(json_array_get(meanings, i)) == number)
            return;
    json_array_append_new(meanings, json_integer(number));
}

int16_t names_meaning(const struct names *names, const char *word, size_t nth)
{
    char folded[NAME_SIZE];
    if (!word || !fold(word, folded))
        return NO_NAME;
    const json_t *number = json_array_get(json_object_get(names->index, folded), nth);
    return (int16_t)(number ? json_integer_value(number) : NO_NAME);
}

int16_t names_find(const struct names *names, const char *word)
{
    if (names_meaning(names, word, 1) != NO_NAME)
        return NO_NAME;
    return names_meaning(names, word, 0);
}

void names_release(struct names *names)
{
    free(names->ids);
    json_decref(names->index);
    *names = (struct names){ 0 };
}
