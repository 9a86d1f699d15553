/* record_reprise.h: a table that goes through a match's record, a step at a time. It can take
 * steps on trust, by their recorded results, which needs no rule; or be told that the next step
 * has been made again on it. It shares nothing with a live match, so any thread may use one. */
#pragma once

#include "engine/table.h"

struct reprise {
    const json_t *record;
    const struct game *game;
    size_t done; /* how many steps it has passed */
    struct setting *setting;
    struct company company;
    struct table *table; /* NULL before the first step */
    /* What the table draws otherwise than the steps taken on trust did; often it has no record. */
    struct step redraw;
    /* What the recorded steps add up to, as a snapshot has them. */
    json_t *audiences, *papers;
};

/* Close it whether or not this succeeds. */
bool reprise_open(struct reprise *reprise, const json_t *record, struct verdict *why);
void reprise_close(struct reprise *reprise);

/* The setting that a step's `data` names. The caller frees it. */
struct setting *reprise_setting(const struct reprise *reprise, const json_t *step,
                                struct verdict *why);

/* Frees the table and the setting that these replace. Either may be the one in use. */
void reprise_replace(struct reprise *reprise, struct table *table, struct setting *setting);

/* The table has made the next step. */
void reprise_pass(struct reprise *reprise);

/* Takes the steps up to `last` on trust. False if today's rules cannot go on from what they leave;
 * then it can only be closed. */
bool reprise_trust(struct reprise *reprise, size_t last, struct verdict *why);
