/* watchers.h: those who follow a match as it is played, and what each is told. */
#pragma once

#include "match/match.h"

/* Its owner fills in all but `link`, and keeps it in place until it is removed. */
struct watcher {
    LIST_ENTRY(watcher) link;
    struct match *match;
    bool audiences[AUDIENCE_COUNT]; /* whose diffs it gets; its owner may change them */
    struct account account;
    side_id seat_side; /* NO_SIDE for a spectator or the organiser */
    bool is_seated;
    bool dismissed; /* it hears nothing more, and is about to be ended */
    /* `parameters` is an encoded object. Must not add or remove a watcher. */
    void (*hear)(void *context, const char *notification, const char *parameters);
    /* Removes this watcher, and no other. */
    void (*end)(void *context, const struct match *match);
    void *context;
};

void watchers_add(struct watcher *watcher);
void watchers_remove(struct watcher *watcher);

/* From this moment the account's watchers hear nothing, not even of earlier steps. When the write
 * being made is settled, they are told so and ended. */
void watchers_dismiss(struct match *match, account_id account);

/* Tells them all why, and ends them. */
void watchers_end_all(struct match *match, const char *why);

/* Whether it has any watcher, as a seated player or not. */
bool watchers_include(const struct match *match, account_id account);

/* Which players are watching, in the order of their names, and how many others. Returns a new ref.
 */
json_t *watchers_presence(const struct match *match);

/* A crowd's comings and goings are announced only here, or each would be told of every other. */
void watchers_announce_spectators(struct match *match);

/* Tells everyone, at once or when the write being made is stored. These take `parameters`, and
 * add `match`. */
void watchers_send(const struct match *match, const char *notification, json_t *parameters);
void watchers_announce(struct match *match, const char *notification, json_t *parameters);

/* `diff` is from store_encode_diff. */
void watchers_send_diff(const struct match *match, enum audience audience, const char *diff);

/* To those who may read the channel during play. `message` is the notification's parameters. */
void watchers_send_chat(const struct match *match, enum chat_room channel, const char *message);
