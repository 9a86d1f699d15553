/* screen.h: everything that the client prints passes through here, where control characters and
 * direction overrides become '?'. The only escape sequences that leave are those made from a
 * `struct look`. */
#pragma once

#include "common/base.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* 0x01RRGGBB, so that zero can be the terminal's own colour. */
typedef uint32_t colour;
#define COLOUR(rgb) ((colour)(0x01000000U | (rgb)))

struct look {
    colour ink;
    colour paper;
    bool bold;
    bool faint;
    bool underline;
    bool reverse;
};

#define PLAIN ((struct look){ 0 })
#define STRONG ((struct look){ .bold = true })
#define FAINT ((struct look){ .faint = true })
#define ALERT ((struct look){ .ink = COLOUR(0xD75F00), .bold = true })

enum screen_depth { DEPTH_NO_ESCAPES, DEPTH_NO_COLOUR, DEPTH_256_COLOURS, DEPTH_TRUE_COLOUR };

struct screen_setup {
    FILE *out; /* for people; JSON always goes to standard output */
    enum screen_depth depth;
    bool unicode;
    int columns; /* 0 for the terminal's own, or no limit where there is none */
    int rows;
};

/* What the environment says of `out`: a terminal or not, TERM, NO_COLOR, COLORTERM, the locale. */
struct screen_setup screen_detect(FILE *out);
void screen_open(struct screen_setup setup);

/* False if any output was lost, as to a full disk or a closed pipe. */
bool screen_flush(void);

/* The errno of that loss; 0 if there was none. */
int screen_write_error(void);

bool screen_has_escapes(void);
bool screen_has_colour(void);
bool screen_has_unicode(void);
int screen_columns(void);
int screen_rows(void);

/* Called once, before the next output. The line editor uses it to take its line away. */
void screen_before_next_output(void (*callback)(void));

/* Moves up `rows`, and clears from the start of that row downwards. */
void screen_erase_rows(int rows);

int screen_text_width(const char *text);

/* How many lines screen_wrap would take, from the start of one. */
int screen_lines_for(int indent, const char *text);

void screen_put(struct look look, const char *text);
void screen_pad_to(int column);
void screen_end_line(void);

/* Ends the line with `text`, broken between words; further lines start at column `indent`. */
void screen_wrap(struct look look, int indent, const char *text);

/* A whole line, wrapped. */
void screen_line(struct look look, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line that is never broken, since it will be copied. */
void screen_unbroken_line(struct look look, const char *text);

/* Both go to standard error. */
void screen_error(const char *format, ...) PRINTF_LIKE(1, 2);
void screen_note(const char *text);

/* One line of ASCII. */
void screen_json(const json_t *value);

/* Until the matching screen_capture_end, all that is printed for people, errors too, is kept as a
 * page (see page.h) of this many columns, and any number of rows. Captures nest. */
void screen_capture_begin(int columns);
json_t *screen_capture_end(void);

/* The nearest colour of a 256-colour terminal. */
unsigned colour_palette_index(colour c);

/* The red, green or blue of a colour, by index. */
unsigned colour_channel(colour c, unsigned index);

/* Reads "#rrggbb"; `fallback` for anything else. */
colour colour_read(const char *text, colour fallback);

/* `percent` of the way from one colour to another. */
colour colour_mix(colour from, colour to, unsigned percent);
