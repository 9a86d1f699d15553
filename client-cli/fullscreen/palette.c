#include "client-cli/fullscreen/palette.h"

#include <curses.h>
#include <term.h>
#include <unistd.h>

enum { OWN_COLOUR = -1, BRIGHT = 8, REMEMBERED = 509 };

/* Finding the nearest colour is too slow to do for each cell. */
static struct {
    colour wanted;
    int number;
} found[REMEMBERED];

static bool is_coloured;

bool palette_knows_terminal(void)
{
    int error = 0;
    TERMINAL *earlier = cur_term;
    if (earlier)
        return true;
    if (setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    bool can_move = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_move;
}

void palette_open(void)
{
    is_coloured = screen_has_colour() && has_colors() && start_color() == OK;
    if (is_coloured)
        use_default_colors();
}

/* By hue, not by distance: the map's tints are all nearest to white. Those that are barely tinted
 * do become white, or black. */
static int basic_colour(colour c)
{
    enum { LEAST_HUE = 48, MIDDLE = 128, LIGHT = 215 };
    unsigned most = 0;
    unsigned least = 255;
    for (unsigned i = 0; i < 3; i++) {
        most = colour_channel(c, i) > most ? colour_channel(c, i) : most;
        least = colour_channel(c, i) < least ? colour_channel(c, i) : least;
    }
    int number = most + least > 2 * MIDDLE ? COLOR_WHITE : COLOR_BLACK;
    if (most - least >= LEAST_HUE) {
        number = 0;
        for (unsigned i = 0; i < 3; i++) /* the bits are red, green and blue */
            number |= 2 * colour_channel(c, i) > most + least ? 1 << i : 0;
    }
    return COLORS >= 2 * BRIGHT && most > LIGHT ? number + BRIGHT : number;
}

static int colour_number(colour c)
{
    if (!c)
        return OWN_COLOUR;
    size_t slot = c % REMEMBERED;
    if (found[slot].wanted != c) {
        found[slot].wanted = c;
        found[slot].number = COLORS == 256 ? (int)colour_palette_index(c) : basic_colour(c);
    }
    return found[slot].number;
}

static int pair_for(struct look look)
{
    if (!is_coloured || (!look.ink && !look.paper))
        return 0;
    int ink = colour_number(look.ink);
    int paper = colour_number(look.paper);
    if (COLORS != 256 && ink != OWN_COLOUR && ink % BRIGHT == paper % BRIGHT)
        ink = paper == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
    if (COLORS != 256 && ink % BRIGHT == COLOR_WHITE && paper != OWN_COLOUR && paper & COLOR_GREEN)
        ink = COLOR_BLACK; /* green, yellow and cyan are light */
    int pair = alloc_pair(ink, paper);
    return pair > 0 ? pair : 0;
}

void palette_use(struct look look)
{
    int pair = pair_for(look);
    attr_t style = (look.bold ? A_BOLD : 0) | (look.faint ? A_DIM : 0) |
                   (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
    (wattr_set)(stdscr, style, 0, &pair);
}
