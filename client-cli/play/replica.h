/* replica.h: the client's copy of one audience's view of a match, kept in step with the server.
 * After a lost connection or a gap in the diffs it watches again and fetches what it missed, so
 * every event and message reaches `news` exactly once. */
#pragma once

#include "client-cli/draw/map.h"
#include "client-cli/net/remote.h"

enum { REPLICA_NAME_SIZE = 64 };

enum chat_channel { CHANNEL_ALL, CHANNEL_TEAM, CHANNEL_SPECTATORS, CHANNEL_COUNT };

struct replica {
    /* Set these, and zero the rest, before replica_open. */
    struct remote *remote;
    const char *match;
    bool follows_chat;
    bool echoes_json; /* prints each diff and message as a line of JSON */
    /* For an interface that keeps a map of its own: told of what would be printed as one. */
    void (*on_map)(void *context, struct map_request request);
    void *map_context;

    struct scene scene; /* the replica owns its board and view */
    char audience[REPLICA_NAME_SIZE];
    bool audience_is_chosen; /* and so must be named in each call */
    bool changes_sides;      /* in solitaire, unless the user named one */
    json_int_t seq;
    json_int_t last_message[CHANNEL_COUNT];
    unsigned connection_number;
    json_t *presence; /* the names of the players who are connected */
    json_int_t spectators;
    json_t *clock;     /* see clocks.h; NULL if the match has none */
    uint64_t clock_at; /* when it came, by pump_now */
    json_t *thinking;  /* a computer's `side` and `percent`, or NULL */
    json_t *rematch;   /* who has asked for one, in `by`; or NULL */
    bool has_hints;
    bool board_is_stale;
    json_t *old_boards; /* from before corrected data were adopted: what was borrowed stays good */
    json_t *news;       /* items for news.h, which the caller prints and clears */
    json_t *calling;    /* the other matches that the news has told of; the caller may clear it */
    bool pieces_moved;  /* since replica_note_drawn */
    json_t *own_plan;   /* the plan mark that the user has made since then, or NULL */
};

/* Each of these that fails leaves the cause in remote_failure. */

/* `as` is an audience, or NULL for the caller's own. Close it even if this fails. */
bool replica_open(struct replica *replica, const char *as);
void replica_close(struct replica *replica);

/* Takes in what has arrived. In solitaire it then turns to whichever side is waited for. */
bool replica_update(struct replica *replica);

/* Calls a method about this match, as this audience. Steals `params`; returns a new ref. */
json_t *replica_call(const struct replica *replica, const char *method, json_t *params);

/* The same for a method that takes no `as`. */
json_t *replica_ask(const struct replica *replica, const char *method, json_t *params);

/* See remote_glance: one call for each of the `values` of the parameter `key`. Borrows them. */
json_t *replica_glance(const struct replica *replica, const char *method, const char *key,
                       const json_t *values);

/* The same for one value. Returns the result as a new ref, or NULL. */
json_t *replica_glance_at(const struct replica *replica, const char *method, const char *key,
                          const char *value);

/* Prints the map, unless there is an `on_map`. Returns as map_print does. */
const char *replica_show_map(const struct replica *replica, struct map_request request);

/* The last `count` events, oldest first, as a new ref. */
json_t *replica_recall(const struct replica *replica, size_t count);

/* Every message open to the user, channel by channel, as a new ref. */
json_t *replica_recall_chat(const struct replica *replica);

/* Updates until the match no longer waits for computer players alone, so that scripts need not. */
bool replica_await_computer(struct replica *replica);

/* What `watch` answered, brought up to date. Returns a new ref. */
json_t *replica_snapshot(const struct replica *replica);

/* The number of the decision that the audience is asked; 0 if none. */
json_int_t replica_decision(const struct replica *replica);

void replica_note_drawn(struct replica *replica);

/* With `echoes_json`, prints the line; `params` is borrowed, and gains the `match`. */
void replica_echo(const struct replica *replica, const char *method, json_t *params);

/* Adds a remark of the client's own to the news. */
void replica_add_aside(struct replica *replica, const char *format, ...) PRINTF_LIKE(2, 3);
