/* fixture.h: the one table on which a test of Tactics II plays, seen as its players see it.
 * Each test is a process, so the table is never put away. A list is a string with ';' between its
 * items. position.h says how a position is written. */
#pragma once

#include "common/text.h"
#include "engine/sandbox.h"
#include "tests/unit/games/tactics-ii/position.h"
#include "tests/unit/support/test.h"

#define RED AUDIENCE_FIRST_SIDE
#define BLUE AUDIENCE_SECOND_SIDE
#define PUBLIC AUDIENCE_PUBLIC

/* Playing. Each of these clears the table. */

/* Open ground, with RED to move and a spare division far off for each side. */
#define GIVEN(position) drill_open(__LINE__, position_in_play(position))
/* A scenario's set-up, with all its units, on the real map. */
#define AT_SET_UP(position) drill_open(__LINE__, position_at_set_up(position))

/* The next rolls, such as "4 4 5". */
#define DICE(rolls) drill_dice(rolls)
#define ALLOWED(side, orders) drill_allowed(__LINE__, side, orders)
/* Each of the orders, and its preview too. */
#define REFUSED(side, orders, rule) drill_refused(__LINE__, side, orders, rule)
/* Neither side moves, until it is RED's turn again. */
#define NEXT_TURN() (ALLOWED(RED, "end"), ALLOWED(BLUE, "end"))

/* Looking. A path such as "pieces.r1inf.at" leads into JSON, and through each item of an array.
 * What is there is written with spaces between, and is "" if there is nothing. */

#define EXPECT(reading, expected) drill_expect(__LINE__, #reading, (reading).text, expected)
#define SEES(audience, path, expected) EXPECT(drill_view(audience, path), expected)
#define PREVIEWS(side, order, path, expected) EXPECT(drill_preview(side, order, path), expected)
#define COSTS(side, order, squares) PREVIEWS(side, order, "cost", squares)
#define OFFERS(side, prefix, words) EXPECT(drill_offers(side, prefix), words)
#define OWNER(square, side) SEES(PUBLIC, "places." square ".control", side)
#define WINNER(side) SEES(PUBLIC, "result.winner", side)
/* Who is asked what, such as "blue ambush". */
#define WAITING(question) EXPECT(drill_waiting(), question)
/* Where units truly are, written as in a position. */
#define STANDING(units) drill_standing(__LINE__, units)

/* These look at what the last ALLOWED brought about. */
#define ROLLED(rolls) EXPECT(drill_events(PUBLIC, "dice"), rolls)
#define TOLD(audience, words) drill_told(__LINE__, audience, words)
#define TOLD_NOTHING(audience) EXPECT(drill_events(audience, "text"), "")

enum { READING_SIZE = 4096 };

struct reading {
    char text[READING_SIZE];
};

struct reading drill_read(const json_t *json, const char *path);
struct reading drill_view(enum audience audience, const char *path);
struct reading drill_events(enum audience audience, const char *path);
struct reading drill_preview(enum audience side, const char *order, const char *path);
struct reading drill_offers(enum audience side, const char *prefix); /* less those that are meta */
struct reading drill_waiting(void);
size_t drill_offer_count(enum audience side, const char *prefix);

/* These are borrowed, and last until the table is cleared. */
struct table *drill_table(void);
json_t *drill_board(void);
json_t *drill_transcript(enum audience audience); /* an array of every diff so far */

/* Opens a table that the caller closes, for a position that may be refused. */
bool drill_try(const json_t *terms, struct sandbox *sandbox, struct verdict *why);

/* For the macros. drill_open takes `terms`. */
void drill_open(int line, json_t *terms);
void drill_dice(const char *rolls);
void drill_allowed(int line, enum audience side, const char *orders);
void drill_refused(int line, enum audience side, const char *orders, const char *rule);
void drill_expect(int line, const char *what, const char *actual, const char *expected);
void drill_standing(int line, const char *units);
void drill_told(int line, enum audience audience, const char *words);
