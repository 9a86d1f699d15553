/* harness.h: plays any game at random and checks the engine's promises after each order. All it
 * does comes from the offered words. Each game has a promises.c that calls harness_play. */
#pragma once

#include "engine/game.h"
#include "engine/sandbox.h"
#include "engine/words.h"

enum { STEPS_BETWEEN_SNAPSHOTS = 8 };

/* An order that has been carried out. */
struct given {
    const struct words *words;
    const char *decision; /* the kind that its side was being asked; "" if none */
    const json_t *before; /* its side's views */
    const json_t *after;
};

struct subject {
    const char *game;
    /* Whether the rules make the order secret. Write it from the game's page in docs/, and ask the
     * code under test nothing: a leak would otherwise pass for a public order. NULL if none is. */
    bool (*is_secret)(const struct given *order);
    /* For each scenario and each position. An order uses 40, and 1 for each piece. */
    int64_t effort;
};

/* promises.c */
void harness_play(const struct subject *subject);

/* secrets.c, for `is_secret`. */
bool view_has_mark(const json_t *view, const char *piece, const char *mark);

struct trial {
    const struct subject *subject;
    struct sender senders[SIDE_COUNT]; /* who speaks for each side at present */
    int64_t asked[SIDE_COUNT];         /* the decisions that were open before the order */
    struct sandbox sandbox;
    struct rng rng;
    char context[2 * ORDER_SIZE]; /* for a failure's message: the match, the seed, the last order */

    json_t *patched[AUDIENCE_COUNT]; /* what each audience's patches add up to */
    int64_t seq[AUDIENCE_COUNT];
    json_t *snapshot; /* and the steps since, as a store would have them */
    struct step steps[STEPS_BETWEEN_SNAPSHOTS];
    size_t step_count;

    /* For each side, the same match without the other side's secret orders. */
    struct table *twins[SIDE_COUNT];
    bool twin_differs[SIDE_COUNT];
    json_t *secrecy[SIDE_COUNT]; /* by player, of each order that he has given and not undone */
    size_t twin_checks;          /* made while a twin really differed */

    json_t *state; /* the true one, saved after the last step */
    int64_t rolls; /* made by then */
    json_t *past;  /* the state before each order that a takeback can reach */
};

/* wander.c */

/* A legal order. It is drawn to the places of enemy pieces, hidden ones too, to bring on contact.
 */
void wander_order(struct trial *trial, side_id side, char order[ORDER_SIZE]);
/* A legal order that begins with the words, or false if there is none. */
bool wander_from(struct trial *trial, side_id side, const char *words, char order[ORDER_SIZE]);
/* The order with a word dropped, changed or added: seldom legal. */
void wander_mutation(struct trial *trial, const char *order, char mutant[ORDER_SIZE]);
/* At each prefix of the order: offered words lead to legal orders, and others do not. */
void check_offers(struct trial *trial, side_id side, const char *order);

/* secrets.c */

/* Call it when the order has been carried out, before journal_check. True if it is a secret. */
bool secrets_note_order(struct trial *trial, side_id side, const char *order);

/* twin.c */

void twins_open(struct trial *trial);
void twins_close(struct trial *trial);
/* The side learns the same from its twin, by view, offers, previews and refusals. */
void twins_compare(struct trial *trial, side_id side, const char *order);
/* Gives an order at the table and, unless it was a secret, to the twins. */
void twins_give_order(struct trial *trial, side_id side, const char *order, struct step *step);
/* Plays a standing order, if one is due. To the others it must look as if given by hand. */
bool twins_play_standing_order(struct trial *trial, struct step *step);

/* consent.c */

bool needs_consent(const char *order);
void consent_open(struct trial *trial);
void consent_close(struct trial *trial);
/* Call it after every step. A takeback restores the very position, and nothing returns a roll. */
void consent_check(struct trial *trial, const struct step *step);

/* standing.c */

/* On a copy: `standing QUESTION auto` answers the side's open question as `auto` would, and says so
 * to that side alone. False if it put the question to the player after all. */
bool standing_check(const struct trial *trial, side_id side, const struct decision *decision);

/* choices.c */

/* Now and then, the computer players choose alike at the table and at the twin. */
void choices_compare(const struct trial *trial, side_id side);

/* journal.c */

void journal_open(struct trial *trial);
void journal_close(struct trial *trial);
/* Takes the step. Its patches add up to the views, and a reload gives the same table. */
void journal_check(struct trial *trial, struct step *step);
struct table *journal_clone(const struct trial *trial);
