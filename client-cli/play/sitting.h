/* sitting.h: one sitting at a match, as player or spectator: what the files of play/ share. */
#pragma once

#include "client-cli/draw/map.h"
#include "client-cli/play/play.h"
#include "client-cli/play/reading.h"
#include "client-cli/play/replica.h"

enum { SITUATION_SIZE = 256 };

struct sitting {
    struct replica replica;
    struct play_setup setup;
    char prompt[2 * REPLICA_NAME_SIZE];
    char post[SITUATION_SIZE];      /* the user's seat, when it was last said */
    char situation[SITUATION_SIZE]; /* who was waited for, and for what, when it was last said */
    char phase[REPLICA_NAME_SIZE];
    bool has_drawn;         /* or offered to */
    json_int_t answering;   /* the decision that was open when the line being typed was begun */
    json_t *focus;          /* the places of the latest event */
    bool focus_is_fresh;    /* that event came after the user's last line */
    const char *middle;     /* of the last map drawn; NULL if that was the whole board */
    json_t *unread;         /* the latest of the news printed since his last line */
    int unread_lines;       /* of all of it */
    json_t *forecast;       /* what `end` would have done after his last order, or NULL */
    json_t *hint;           /* the last that he asked for, or NULL */
    json_t *next_match;     /* the result of his `rematch`, or NULL */
    struct reading reading; /* of the line interface */
    char clocks[SITUATION_SIZE]; /* whose were running, when that was last said */
    bool leaving;
    bool unseated;
    bool failed;
};

/* play.c: what the full screen shares with the line interface. Each prints why it failed. */

/* Opens the replica, and makes sure that a player has a seat. Close it even if this fails. */
bool sitting_open(struct sitting *sitting, struct remote *remote, struct play_setup setup);
enum exit_code sitting_close(struct sitting *sitting);

/* Takes in what has arrived. False if the sitting cannot go on. */
bool sitting_take_update(struct sitting *sitting);

/* Answers the decision `answering`, and adds the odds in its preview to the news. */
bool sitting_send_order(struct sitting *sitting, const char *order, const json_t *preview);

/* requests.c: commands that are one request to the server. */

void request_rule(struct sitting *sitting, const char *number);
void request_hint(struct sitting *sitting, const char *rest);
void request_terms(struct sitting *sitting, const char *rest);
void request_chat(struct sitting *sitting, const char *rest);
void request_notices(struct sitting *sitting, const char *rest);
void request_rematch(struct sitting *sitting, const char *rest);

/* sitting.c */

/* Prints what is new. The map is drawn for a new question and, if pieces have moved, after an
 * `own_move` or when the phase or the side waited for changes. */
void sitting_refresh(struct sitting *sitting, bool own_move);

/* The map, and under it the turn and tracks. Fills in the focus if the request has none. */
void sitting_draw(struct sitting *sitting, struct map_request request);

/* Returns when the time in it will next change. */
uint64_t sitting_update_prompt(struct sitting *sitting);

/* The map, once there is play to show, and the question. */
void sitting_redraw(struct sitting *sitting);

/* The user has entered a line, and so has had time to read what was above it. */
void sitting_note_read(struct sitting *sitting);

/* Prints why the last call failed. */
void sitting_report_failure(const struct sitting *sitting);

/* prompt.c: the client's own commands. */

/* Whether the line is one of them. */
bool prompt_knows(const struct sitting *sitting, const char *line);

/* False if the line is none of them. */
bool prompt_run(struct sitting *sitting, const char *line);

/* For a line that was refused: names the command, or the piece, that may have been meant. */
void prompt_suggest(const struct sitting *sitting, const char *line);

/* Adds each one's `word` and `hint`, as `options` would. */
void prompt_add_words(const struct sitting *sitting, json_t *words);

/* offers.c: what `options` offers. */

/* The words that may follow `prefix`, as a new ref; none if it leads nowhere. */
json_t *offers_after(const struct sitting *sitting, const char *prefix);

/* The same for a line that may be one of the client's own commands. */
json_t *offers_for_line(const struct sitting *sitting, const char *before);

/* Says that `what` ("Nothing") may follow `prefix`, with the server's reason if it gives one. */
void offers_explain_none(const struct sitting *sitting, const char *what, const char *prefix);

void offers_print(const struct scene *scene, const json_t *words);
void offers_show_where(struct sitting *sitting, const char *prefix);

/* See input_hooks.complete. The context is the sitting. */
char *offers_complete(void *context, const char *before, const char *word);
