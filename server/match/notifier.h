/* notifier.h: tells players who are away that a match waits for them, through the host's program.
 * A notice is queued in the batch of the step that causes it, and put into words only when it is
 * sent, so that none goes out late or about a step that was lost. docs/hosting.md has the format.
 */
#pragma once

#include "match/match.h"
#include "store/notices.h"

enum notice_kind { NOTICE_TURN, NOTICE_TIME };

struct notifier {
    const char *program; /* NULL if the host has none */
    const char *site;    /* where the server is reached; may be NULL */
    struct notice_row in_hand;
    bool busy; /* until what became of it is settled */
    struct run *run;
    uint64_t rests_until; /* in the loop's time */
};

void notifier_queue(struct match *match, const struct member *member, enum notice_kind kind);

/* Takes up the next notice that is due, unless one is in hand. */
void notifier_patrol(struct hall *hall);

/* The notice in hand stays queued. */
void notifier_stop(struct hall *hall);
