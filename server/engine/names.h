/* names.h: the names of a numbered set of things, and the other ways in which people write them.
 * Lookups ignore letter case and leading zeros. */
#pragma once

#include <jansson.h>
#include <stdint.h>

enum { NAME_SIZE = 32, NO_NAME = -1 };

struct names {
    int16_t count;
    char (*ids)[NAME_SIZE];
    json_t *index; /* folded spelling -> array of numbers */
};

/* Returns the new name's number. */
int16_t names_add(struct names *names, const char *id);

/* Several things may share an alias; the order reader then takes the one that fits. */
void names_add_alias(struct names *names, const char *alias, int16_t number);

/* The nth thing that the word can mean, counting from 0, or NO_NAME. */
int16_t names_meaning(const struct names *names, const char *word, size_t nth);

/* The one thing that the word can mean; NO_NAME if there is none, or several. */
int16_t names_find(const struct names *names, const char *word);

void names_release(struct names *names);
