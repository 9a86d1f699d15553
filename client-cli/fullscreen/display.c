#include "client-cli/fullscreen/display.h"

#include "client-cli/fullscreen/palette.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "client-cli/terminal/page.h"
#include "common/text.h"

#include <curses.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

/* Presses, drags and the wheel, reported in decimal so that any column can be named. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

static struct {
    SCREEN *terminal;
    int depth;
    bool uses_mouse;
    int caret_x; /* negative to hide it */
    int caret_y;
} display;

bool display_is_possible(void)
{
    if (display.depth)
        return true;
    if (!input_is_interactive() || !screen_has_escapes())
        return false;
    return palette_knows_terminal();
}

static void report_mouse(bool wanted)
{
    fputs(wanted ? MOUSE_ON : MOUSE_OFF, stdout);
    fflush(stdout);
}

void display_use_mouse(bool used)
{
    if (used != display.uses_mouse)
        report_mouse(used);
    display.uses_mouse = used;
}

static void suspend(void)
{
    report_mouse(false);
    endwin();
    pump_suspend();
    refresh();
    report_mouse(display.uses_mouse);
}

void display_open(void)
{
    if (display.depth++)
        return;
    screen_flush();
    pump_on_suspend(suspend); /* first, or curses would take the signal */
    if (!display.terminal) {
        display.terminal = newterm(NULL, stdout, stdin);
        palette_open();
    }
    refresh();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    display_use_mouse(true);
    screen_capture_begin(screen_columns());
}

void display_close(void)
{
    if (--display.depth)
        return;
    display_use_mouse(false);
    erase(); /* for a terminal with no second screen to return to */
    refresh();
    endwin();
    pump_on_suspend(NULL);
    json_t *held = screen_capture_end();
    page_print(held);
    json_decref(held);
}

struct rect display_clear(void)
{
    struct winsize size = { 0 };
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        display_distrust();
    }
    palette_use(PLAIN);
    erase();
    display.caret_x = -1;
    return (struct rect){ 0, 0, COLS, LINES };
}

void display_show(void)
{
    curs_set(display.caret_x >= 0 && move(display.caret_y, display.caret_x) == OK);
    refresh();
}

void display_distrust(void)
{
    clearok(curscr, TRUE);
}

void display_announce(const char *text)
{
    struct look look = { .ink = ALERT.ink, .bold = true, .reverse = true };
    display_fill((struct rect){ 0, 0, COLS, 1 }, look);
    display_text(1, 0, COLS - 1, look, text);
    display_show();
}

void display_fill(struct rect box, struct look look)
{
    palette_use(look);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            mvaddch(y, x, ' ');
}

/* `text` starts at column x, but only what lies in [left, right) is drawn. Returns where it ends.
 */
static int put_clipped(int x, int y, int left, int right, const char *text)
{
    bool follows_letter = false;
    right = right < COLS ? right : COLS;
    while (*text) {
        uint32_t c = text_next(&text);
        wchar_t letter = text_is_safe_char(c) && wcwidth((wchar_t)c) >= 0 ? (wchar_t)c : L'?';
        int width = wcwidth(letter);
        if (x + width > right)
            return right;
        if (width)
            follows_letter = x >= left && move(y, x) == OK;
        if (follows_letter)
            addnwstr(&letter, 1);
        x += width;
    }
    return x;
}

int display_text(int x, int y, int room, struct look look, const char *text)
{
    palette_use(look);
    return room > 0 ? put_clipped(x, y, x, x + room, text) - x : 0;
}

int display_line(int x, int y, int room, const json_t *line, int skipped)
{
    int end = x - skipped;
    for (size_t i = 0; i < json_array_size(line); i++) {
        struct page_span span = page_span(line, i);
        palette_use(span.look);
        end = put_clipped(end, y, x, x + room, span.text);
    }
    return end > x ? end - x : 0;
}

void display_page(struct rect box, const json_t *page, size_t first)
{
    for (int y = 0; y < box.height; y++)
        display_line(box.x, box.y + y, box.width, json_array_get(page, first + (size_t)y), 0);
}

void display_picture(int x, int y, const struct picture *picture)
{
    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < picture->width;) {
            const struct cell *cell = picture_at(picture, column, row);
            int width = display_text(x + column, y + row, picture->width - column, cell->look,
                                     *cell->glyph ? cell->glyph : " ");
            column += width > 1 ? width : 1;
        }
    }
}

void display_rule(struct rect box)
{
    for (int i = 0; box.height == 1 && i < box.width; i++)
        display_text(box.x + i, box.y, 1, FAINT, link_glyph(ARM_EAST | ARM_WEST));
    for (int i = 0; box.height > 1 && i < box.height; i++)
        display_text(box.x, box.y + i, 1, FAINT, link_glyph(ARM_NORTH | ARM_SOUTH));
}

static void put_corner(int x, int y, unsigned arms)
{
    display_text(x, y, 1, FAINT, screen_has_unicode() ? link_glyph(arms) : "+");
}

struct rect display_frame(struct rect box, const char *title)
{
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    display_fill(box, PLAIN);
    display_rule((struct rect){ box.x, box.y, box.width, 1 });
    display_rule((struct rect){ box.x, bottom, box.width, 1 });
    display_rule((struct rect){ box.x, box.y, 1, box.height });
    display_rule((struct rect){ right, box.y, 1, box.height });
    put_corner(box.x, box.y, ARM_EAST | ARM_SOUTH);
    put_corner(right, box.y, ARM_WEST | ARM_SOUTH);
    put_corner(box.x, bottom, ARM_EAST | ARM_NORTH);
    put_corner(right, bottom, ARM_WEST | ARM_NORTH);
    char spaced[256];
    text_format(spaced, sizeof spaced, " %s ", title);
    display_text(box.x + 1, box.y, *title ? box.width - 2 : 0, STRONG, spaced);
    return (struct rect){ box.x + 2, box.y + 1, box.width > 4 ? box.width - 4 : 0,
                          box.height > 2 ? box.height - 2 : 0 };
}

void display_caret(int x, int y)
{
    display.caret_x = x;
    display.caret_y = y;
}

void display_bell(void)
{
    beep();
}
