/* reader.h: reading an order and offering its next words are the same code.
 *
 * A verb's `read` asks for a piece, a place, a number or a keyword. If the next word is one and
 * passes the test, the take succeeds. If it fails the test, that is the order's refusal and every
 * later take fails. If the line has run out, the take offers every candidate that passes, and
 * fails. So a test must pass only candidates that lead on to a legal order. */
#pragma once

#include "engine/authority.h"
#include "engine/setting.h"
#include "engine/words.h"

enum { HINT_SIZE = 128 };

struct offer {
    char word[NAME_SIZE];
    char hint[HINT_SIZE];
    bool meta;
};

enum offer_detail {
    OFFER_FIRST, /* stop at one: is there any? */
    OFFER_WORDS,
    OFFER_HINTS,
};

struct offers {
    enum offer_detail detail;
    struct offer *items;
    size_t count;
    size_t capacity;
};

/* Returns the new offer, which is good until the next is added. */
struct offer *offers_add(struct offers *offers, const char *word, const char *hint);
void offers_release(struct offers *offers);

struct choice {
    const char *noun; /* "a unit", for the message when the word is something else */
    bool (*test)(const void *context, int16_t candidate, struct verdict *why);
    const void *context;
    void (*hint)(const void *context, int16_t candidate, char hint[HINT_SIZE]); /* may be NULL */
    /* Settles a word with several meanings, such as a label that both sides use. If it is NULL, a
     * piece that is to be ordered is the side's own. */
    bool (*is_meant)(const void *context, int16_t candidate);
    /* The piece is named but not ordered, so it may be a team-mate's. */
    bool only_named;
};

struct reader {
    const struct setting *setting;
    const struct words *words;
    size_t next;
    struct words *taken;    /* gets each word as it would be offered; may be NULL */
    struct offers *offers;  /* NULL when only checking */
    char wanted[HINT_SIZE]; /* what could have stood at `next` */
    struct verdict refusal; /* its rule is NULL until there is one */
    const struct authority *authority;
    side_id side; /* whose order it is */
};

/* It passes only pieces that the player may command. */
bool take_piece(struct reader *reader, const struct choice *choice, piece_id *out);
bool take_place(struct reader *reader, const struct choice *choice, place_id *out);
bool take_name(struct reader *reader, enum domain domain, const struct choice *choice,
               int16_t *out);

/* From 1 to `most`. */
bool take_number(struct reader *reader, const struct choice *choice, int16_t most, int16_t *out);

/* Call it only where the keyword would be legal. */
bool take_keyword(struct reader *reader, const char *keyword, const char *hint);
/* Where `bar` has a rule the keyword is not offered, and typing it brings that refusal. */
bool take_keyword_unless(struct reader *reader, const char *keyword, const char *hint,
                         const struct verdict *bar);

/* False once no take can test a candidate, so that a `read` need not prepare a costly one. */
bool reads_on(const struct reader *reader);

/* True if every word has been taken and none refused. A `read` succeeds only through this. */
bool at_end(const struct reader *reader);

/* The `read` of a verb that takes no words. */
struct scene;
bool read_nothing(struct reader *reader, const struct scene *known, void *order);
