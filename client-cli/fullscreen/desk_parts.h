/* desk_parts.h: what the files of the match screen share.
 *
 * The order line is the whole state of an order being made: pointing only adds words to it, and
 * after each change the server is asked what may follow, and what Enter would do. */
#pragma once

#include "client-cli/draw/viewport.h"
#include "client-cli/fullscreen/choices.h"
#include "client-cli/fullscreen/chronicle.h"
#include "client-cli/fullscreen/entry.h"
#include "client-cli/fullscreen/keybar.h"
#include "client-cli/fullscreen/overlay.h"
#include "client-cli/play/sitting.h"

enum { MOST_BUTTONS = 256 };

struct pointer {
    char place[TYPED_WORD_SIZE]; /* of the cursor */
    char word[TYPED_WORD_SIZE];  /* which of the choices there; any other means the first */
    bool is_in_menu;
    size_t menu_index;
    bool is_fresh; /* the user has moved it since the line last changed */
    bool is_mouse; /* and so it must not move by itself */
};

/* Something drawn that can be clicked: it stands for a key, or else for a choice. */
struct button {
    struct rect box;
    struct key key;
    char word[TYPED_WORD_SIZE];
    bool is_in_menu;
};

/* What was last asked of the server, and about which line. */
struct outlook {
    char position[SITUATION_SIZE];
    char gathered[ENTRY_SIZE];
    bool is_gathered;
    char completed[ENTRY_SIZE];
    json_t *completions;
    char previewed[ENTRY_SIZE];
    json_t *preview; /* of what Enter would make of the line; NULL if that is no order */
};

struct desk {
    struct sitting sitting; /* in a replay it has only a scene */
    bool is_replay;
    char caption[SITUATION_SIZE]; /* of a replay, in place of the question */
    struct viewport *viewport;
    struct chronicle chronicle;
    struct entry line;
    struct choices choices;
    struct outlook outlook;
    struct pointer pointer;
    bool is_typed;                    /* the line was last changed by typing */
    bool verb_is_implied;             /* its first word came with its second */
    char origin[TYPED_WORD_SIZE];     /* where the order was begun by pointing; else "" */
    char confirmed[ENTRY_SIZE];       /* the line that the next Enter sends, however grave */
    char refused_by[TYPED_WORD_SIZE]; /* the rule, if no order has been sent since */
    bool has_ordered;                 /* since the news was last taken */

    struct overlay overlay;
    json_t *message; /* a page that covers the question until the next key, or NULL */
    json_t *found;   /* the places that a command picked out, or NULL */
    json_t *parting; /* a page to print on leaving */
    const char *tip;
    bool hides_panes;
    struct rect screen;
    struct rect map;
    struct rect log;
    struct button buttons[MOST_BUTTONS];
    size_t button_count;
    struct keybar keybar;
    struct key dragged_from;
};

static inline const struct scene *desk_scene(const struct desk *desk)
{
    return &desk->sitting.replica.scene;
}

/* desk_layout.c */

/* Once the scene is there. */
void desk_furnish(struct desk *desk);
void desk_clear_away(struct desk *desk);

/* Fits the map to the screen, without showing anything. */
void desk_measure(struct desk *desk);
void desk_draw(struct desk *desk);
void desk_add_button(struct desk *desk, struct button button);

/* desk_bars.c */

void desk_draw_header(struct desk *desk, struct rect box);
void desk_draw_menu(struct desk *desk, struct rect box);
void desk_draw_line(struct desk *desk, struct rect box);
void desk_draw_keys(struct desk *desk, struct rect box);

/* desk_panes.c */

void desk_draw_panes(struct desk *desk, struct rect box);

/* desk_outlook.c */

/* How to go on with an order that is not complete; "" if nothing can follow. */
const char *desk_advice(const struct desk *desk);

/* Returns a new page. */
json_t *desk_outlook_page(const struct desk *desk, int columns, bool is_brief);

/* desk_pointer.c */

/* What Space would add; NULL if nothing. */
const struct choice *desk_pointed(const struct desk *desk);

/* Moves the cursor, and scrolls to it. Ignores NULL. */
void desk_point_at(struct desk *desk, const char *place, const char *word);

/* To the next or the previous choice that is lit; to the next in this place; along the menu. */
void desk_point_onward(struct desk *desk, int way);
void desk_point_in_stack(struct desk *desk, int way);
void desk_point_in_menu(struct desk *desk, int way);

/* Each puts the pointer where it will be wanted next. `spot` is an array of places, or NULL. */
void desk_point_after_pick(struct desk *desk);
void desk_point_after_order(struct desk *desk);
void desk_point_at_question(struct desk *desk, const json_t *spot);

/* desk_orders.c */

/* The word being typed at the end of the line; "" after a space. */
const char *desk_begun(const struct desk *desk);

/* Whether the line is one of the client's own commands. */
bool desk_has_command(const struct desk *desk);

/* Whether Enter would add the choice pointed at. */
bool desk_enter_picks(const struct desk *desk);

/* Whether the order previewed is a plain move, which goes without being confirmed. */
bool desk_previews_move(const struct desk *desk);

/* Brings the choices and the preview up to date with the line and the pointer. */
void desk_think(struct desk *desk);

void desk_set_line(struct desk *desk, const char *text);
void desk_pick(struct desk *desk, const struct choice *choice);
void desk_enter(struct desk *desk);

/* Carries out a line at once, and leaves the one being made as it is. */
void desk_carry_out(struct desk *desk, const char *line);

/* desk_commands.c */

/* What is printed between these two is shown: under the map if it is short, else in an overlay. */
void desk_begin_telling(struct desk *desk);
void desk_end_telling(struct desk *desk, const char *title);
void desk_tell(struct desk *desk, struct look look, const char *text);

void desk_run_command(struct desk *desk, const char *line);
void desk_show_log(struct desk *desk);
void desk_show_map(void *context, struct map_request request);

/* Shows a page that has invitations, so that they can be copied, and again on leaving. Steals it.
 */
void desk_show_invitations(struct desk *desk, json_t *page);

/* desk_keys.c */

/* Those keys that only look: overlays, the cursor, scrolling and zooming. False for any other. */
bool desk_take_viewing_key(struct desk *desk, struct key key);
void desk_take_key(struct desk *desk, struct key key);

/* desk_mouse.c */

/* For a click on the name of a key, that key; else the one given. */
struct key desk_key_clicked(const struct desk *desk, struct key key);

/* The wheel, dragging, and a click on the log. False for any other key. */
bool desk_take_scrolling(struct desk *desk, struct key key);

/* Moves the cursor to a click on the map. False if it was on no place. */
bool desk_point_at_click(struct desk *desk, struct key key);
void desk_take_click(struct desk *desk, struct key key);
