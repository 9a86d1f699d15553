/* chronicle.h: what the screen remembers of events and chat: the log, and what to mark on the map.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct chronicle {
    json_t *items;       /* see news.h; the latest last */
    json_t *trails;      /* the routes of the last moves */
    json_t *battle;      /* the places of the last roll of dice, or NULL */
    json_t *latest;      /* the places of the last event that had any, or NULL */
    size_t unread;       /* how many of the last items came since the user's last order */
    bool trails_are_old; /* so that the next move replaces them */
};

struct chronicle chronicle_new(void);
void chronicle_free(struct chronicle *chronicle);

/* True if any of them happened somewhere. */
bool chronicle_add(struct chronicle *chronicle, const json_t *items);

/* Where the latest event ended; NULL if none has had a place. */
const char *chronicle_last_place(const struct chronicle *chronicle);

void chronicle_end_battle(struct chronicle *chronicle);

/* The rule that was cited last; "" if none has been. */
const char *chronicle_last_rule(const struct chronicle *chronicle);

/* At least so many rows; it does not count far beyond what a screen can hold. */
int chronicle_unread_rows(const struct chronicle *chronicle, int columns);

/* The latest items, of chat or else of all kinds, that take at least `rows`. Returns a new page. */
json_t *chronicle_page(const struct chronicle *chronicle, bool only_chat, int columns, int rows);
