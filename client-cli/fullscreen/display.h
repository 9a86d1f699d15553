/* display.h: the whole terminal, to draw on. A screen is drawn afresh each time, between
 * display_clear and display_show, and curses sends what has changed. All drawing is clipped.
 * While it is open, what is printed through screen.h is held back, and appears when it closes. */
#pragma once

#include "client-cli/draw/picture.h"
#include "client-cli/draw/sheet.h"

#define REVERSED ((struct look){ .reverse = true })

/* Whether there is a person at a terminal that can be drawn on. */
bool display_is_possible(void);

/* These nest, and need the pump. Ctrl-Z puts the terminal back until the program is continued. */
void display_open(void);
void display_close(void);

/* With the mouse left to the terminal, text can be selected and copied. */
void display_use_mouse(bool used);

/* Blanks the screen, hides the caret, and returns the screen's present size. */
struct rect display_clear(void);
void display_show(void);

/* Makes the next display_show send everything. */
void display_distrust(void);

/* Shows a remark on the top line at once, over whatever is there, for a wait that draws nothing. */
void display_announce(const char *text);

void display_fill(struct rect box, struct look look);

/* Writes at most `room` columns, and returns how many. Control characters become '?'. */
int display_text(int x, int y, int room, struct look look, const char *text);

/* The same for a line of a page, less its first `skipped` columns. */
int display_line(int x, int y, int room, const json_t *line, int skipped);

/* As many of a page's lines, from `first`, as fit. */
void display_page(struct rect box, const json_t *page, size_t first);

/* A glyph two columns wide covers the next cell. */
void display_picture(int x, int y, const struct picture *picture);

/* A line along a box that is one row high, or else down its first column. */
void display_rule(struct rect box);

/* Blanks the box and draws a border with a title. Returns the inside. */
struct rect display_frame(struct rect box, const char *title);

void display_caret(int x, int y);
void display_bell(void);
