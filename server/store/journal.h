/* journal.h: each match's stored steps and its latest snapshot. */
#pragma once

#include "store/matches.h"
#include "store/page.h"

/* Who gave the order that made a step. All NULL for a step that no order made. */
struct step_origin {
    const char *seat;
    const char *order;
    const char *key;
};

struct step_row {
    int64_t number; /* from 1, without gaps */
    struct step_origin origin;
    const json_t *record;
    int64_t seqs[AUDIENCE_COUNT]; /* after the step, whether or not it sent a diff */
    char *diffs[AUDIENCE_COUNT];  /* from store_encode_diff */
};

/* An object with `seq`, `patch` and `events`; NULL if there is no diff. The caller frees it. */
char *store_encode_diff(const struct diff *diff);

void store_add_step(struct store *store, match_id match, const struct step_row *row);
void store_set_snapshot(struct store *store, match_id match, int64_t step, const json_t *snapshot);

/* What table_restore needs. */
struct stored_journal {
    json_t *snapshot;
    int64_t snapshot_step;
    struct step *steps;
    size_t step_count;
};

/* Release the journal whether or not this succeeds. */
bool store_read_journal(struct store *store, match_id match, struct stored_journal *out);
void store_release_journal(struct stored_journal *journal);

/* The diffs that an audience was sent, by seq. */
bool store_read_history(struct store *store, match_id match, enum audience audience,
                        struct page_request request, struct page *out);
