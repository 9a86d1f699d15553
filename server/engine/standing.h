/* standing.h: standing orders, by which a side answers a kind of question without being asked.
 *
 *     standing DECISION|all [PIECE...] ask|auto|WORDS...
 *
 * The engine keeps the words in the side's papers, and reads them afresh each time; words that no
 * longer fit count as `ask`. Each answer is a step of its own (table_standing_step), so that to
 * everyone else it is the very step that the player might have made by hand. */
#pragma once

#include "engine/game.h"

enum stance {
    STANCE_ASK,
    STANCE_AUTO,   /* the decision's default */
    STANCE_POLICY, /* the game's own words */
};

/* What standing orders a decision takes. */
struct standing {
    bool by_piece; /* each piece may have its own */
    /* Which pieces may. NULL for any of the side's. */
    bool (*suits)(const struct scene *known, piece_id piece);
    /* Reads a policy to the end of the line, as a verb's `read` does, into at most
     * PARSED_ORDER_SIZE bytes. NULL if there is only `ask` and `auto`. */
    bool (*read)(struct reader *reader, const struct scene *known, void *policy);
    /* The next order that the standing orders give, or false to ask the player. Each order must
     * bring the question nearer its end. If NULL, `auto` gives the default's next order. */
    bool (*answer)(const struct scene *known, char order[ORDER_SIZE]);
    /* Told of each piece whose order is set, for a game in which the change must not answer a
     * question that is open. What it notes in the state is a secret. May be NULL. */
    void (*note_change)(struct action *action, const struct decision *decision, piece_id piece);
    /* The question is a phase of the side's own, as any that is put TO_TEAM is. Neither `all auto`
     * nor a correspondence match turns it on. */
    bool own_phase;
};

/* Only `ask` and `auto`, for the side as a whole. */
extern const struct standing plain_standing;
extern const struct standing phase_standing; /* the same, for an `own_phase` */

/* The piece's own standing order, or failing that (or for NO_PIECE) the side's. For STANCE_POLICY
 * it fills in `policy`, of `size` bytes, as the decision's `read` did. */
enum stance standing_for(const struct scene *known, const struct decision *decision, piece_id piece,
                         void *policy, size_t size);

/* Has the decision's `answer` consulted from now on, though no standing order is set for it: for an
 * order, given in a decision with an `answer`, that settles later questions too. */
void standing_consult(struct action *action, const struct decision *decision);

/* The rest is for the engine. */

extern const struct verb standing_verb;

/* Sets `auto` for each question but its own phases on which the side has said nothing. */
void standing_turn_on(struct action *action, side_id side);

/* Tells the side alone what was ordered for it, and on which of its words. */
void standing_tell(struct action *action, const struct scene *known,
                   const struct decision *decision, const char *order);

bool standing_answer(const struct scene *known, const struct decision *decision,
                     char order[ORDER_SIZE]);
