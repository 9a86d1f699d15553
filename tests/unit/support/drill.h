/* drill.h: the one table on which a test of a game's rules plays, seen as its players see it.
 * Each test is a process, so the table is never put away. A list is a string with ';' between its
 * items. Each game's fixture says how its positions are written, and calls drill_open. */
#pragma once

#include "common/text.h"
#include "engine/sandbox.h"
#include "tests/unit/support/test.h"

#define PUBLIC AUDIENCE_PUBLIC

/* Playing. A side is given as its audience. */

/* The next rolls, such as "4 4 5". */
#define DICE(rolls) drill_dice(rolls)
#define ALLOWED(side, orders) drill_allowed(__LINE__, side, orders)
/* Each of the orders, and its preview too. The rule may be "forbidden". */
#define REFUSED(side, orders, rule) drill_refused(__LINE__, side, orders, rule)
/* Seats a player in the role, if none is there, and gives him the side's next orders. */
#define SPEAK_AS(side, role) drill_speak_as(side, role)

/* Looking. A path such as "pieces.r1inf.at" leads into JSON, and through each item of an array.
 * What is there is written with spaces between, and is "" if there is nothing. Where a key has a
 * dot in it, part them with slashes: "places/20.10/control". */

#define EXPECT(reading, expected) drill_expect(__LINE__, #reading, (reading).text, expected)
#define SEES(audience, path, expected) EXPECT(drill_view(audience, path), expected)
#define PREVIEWS(side, order, path, expected) EXPECT(drill_preview(side, order, path), expected)
#define COSTS(side, order, squares) PREVIEWS(side, order, "cost", squares)
#define OFFERS(side, prefix, words) EXPECT(drill_offers(side, prefix), words)
#define OWNER(square, side) SEES(PUBLIC, "places." square ".control", side)
#define WINNER(side) SEES(PUBLIC, "result.winner", side)
/* Who is asked what, such as "blue ambush". */
#define WAITING(question) EXPECT(drill_waiting(), question)
#define CONTAINS(reading, words) drill_contains(__LINE__, (reading).text, words)

/* These look at what the last ALLOWED brought about. */
#define ROLLED(rolls) EXPECT(drill_events(PUBLIC, "dice"), rolls)
#define TOLD(audience, words) CONTAINS(drill_events(audience, "text"), words)
#define TOLD_NOTHING(audience) EXPECT(drill_events(audience, "text"), "")

enum { READING_SIZE = 16384, LIST_ITEM_SIZE = 256 };

struct reading {
    char text[READING_SIZE];
};

struct reading drill_read(const json_t *json, const char *path);
struct reading drill_view(enum audience audience, const char *path);
struct reading drill_events(enum audience audience, const char *path);
struct reading drill_preview(enum audience side, const char *order, const char *path);
struct reading drill_refusal(enum audience side, const char *order); /* its message */
struct reading drill_report(enum audience side, const char *query, const char *path);
struct reading drill_offers(enum audience side, const char *prefix); /* less those that are meta */
struct reading drill_waiting(void);
size_t drill_offer_count(enum audience side, const char *prefix);

/* These are borrowed, and last until the table is cleared. */
struct table *drill_table(void);
json_t *drill_board(void);
json_t *drill_transcript(enum audience audience); /* an array of every diff so far */

/* Opens a table that the caller closes, for a position that may be refused. */
bool drill_try(const json_t *terms, struct sandbox *sandbox, struct verdict *why);

/* Copies the next item of a list, less the spaces before it. False when there are no more. */
bool list_next(const char **list, char separator, char item[LIST_ITEM_SIZE]);

/* Clears the table. Takes `terms`: "game", "scenario", and if wanted "options" and "position". */
void drill_open(int line, json_t *terms);

/* For the macros. */
void drill_speak_as(enum audience side, const char *role);
void drill_dice(const char *rolls);
void drill_allowed(int line, enum audience side, const char *orders);
void drill_refused(int line, enum audience side, const char *orders, const char *rule);
void drill_expect(int line, const char *what, const char *actual, const char *expected);
void drill_contains(int line, const char *text, const char *words);
/* Each of "ID TEXT; ID TEXT" must be how `describe` puts that piece of the audience's view. */
void drill_expect_pieces(int line, enum audience audience, const char *clauses,
                         struct reading (*describe)(const json_t *piece));
