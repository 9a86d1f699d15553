/* matches.h: stored matches and their game data. The strings in a row that
 * is handed to a visitor last only until it returns; it returns false to stop. */
#pragma once

#include "store/accounts.h"

typedef int64_t match_id;

enum { MATCH_CODE_SIZE = 8 + 1 };

/* What follows a match's steps. */
struct match_progress {
    bool started;
    bool awaits_computer;
    const char *summaries; /* JSON, by audience */
    enum status status;
};

const char *store_status_name(enum status status);

struct match_row {
    match_id id;
    const char *code;
    const char *game;
    const char *scenario;
    const char *options; /* JSON */
    const char *data_digest;
    bool is_private;
    const char *seed; /* hex */
    bool held;
    int64_t absence;
    const char *clock, *expiry;
    bool hints;
    /* Adding a match ignores the rest. */
    const char *salts[SIDE_COUNT];
    const char *clock_state;
    const char *rematch, *rematch_by;
    struct match_progress progress;
};

typedef bool match_visitor(const struct match_row *row, void *context);

/* Returns the id that it is given. */
match_id store_add_match(struct store *store, const struct match_row *row);
void store_set_salts(struct store *store, match_id match, const char *first, const char *second);
void store_set_rematch(struct store *store, match_id match, const char *code, const char *by);
void store_set_data(struct store *store, match_id match, const char *digest);
void store_set_progress(struct store *store, match_id match, struct match_progress progress);
enum lookup store_visit_match(struct store *store, const char *code, match_visitor *visit,
                              void *context);
enum lookup store_visit_awaiting_computer(struct store *store, match_visitor *visit, void *context);

struct match_filter {
    account_id viewer; /* sees the public matches, and those of which it is a member */
    bool members_only;
    bool live_only;
    const char *after; /* the code of a match that the viewer can see, or NULL */
};

/* Newest first. LOOKUP_MISSING only if `after` names no such match. */
enum lookup store_visit_matches(struct store *store, struct match_filter filter,
                                match_visitor *visit, void *context);

/* The matches of an account that are not over. */
struct unfinished {
    int64_t all;                   /* in which he has a seat, or that he organises */
    int64_t with_computer;         /* of those */
    int64_t played;                /* on a side */
    char example[MATCH_CODE_SIZE]; /* of those played */
};

bool store_count_unfinished(struct store *store, account_id account, struct unfinished *out);

/* With its steps, members, chat and all else. */
void store_delete_match(struct store *store, match_id match);

/* Does nothing if data with this digest is stored already. */
void store_add_game_data(struct store *store, const char *digest, const json_t *files);

/* Returns a new ref, or NULL. */
json_t *store_read_game_data(struct store *store, const char *digest);
