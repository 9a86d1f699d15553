/* desk_panes.c: the column beside the map. Each pane takes what it needs of the rows that those
 * above it have left, and the log has the rest. */
#include "client-cli/draw/chain.h"
#include "client-cli/draw/places.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "client-cli/terminal/page.h"
#include "common/text.h"

#include <string.h>

enum {
    SENTENCE_SIZE = 1024,
    FEWEST_LOG_ROWS = 4,
    ROWS_FOR_ALL = 28,
    FEWEST_HERE_ROWS = 3,
    ANY_WIDTH = 4000
};

#define IN_FULL "F9 shows it in full"

/* Draws a pane's title, and takes that row and `rows` more from the top of the column. */
static struct rect open_pane(struct rect *column, const char *title, int rows)
{
    if (column->height < 2 || rows < 1)
        return (struct rect){ 0 };
    rows = rows < column->height - 1 ? rows : column->height - 1;
    char spaced[SENTENCE_SIZE];
    text_format(spaced, sizeof spaced, " %s ", title);
    display_rule((struct rect){ column->x, column->y, column->width, 1 });
    display_text(column->x + 1, column->y, column->width - 1, STRONG, spaced);
    struct rect pane = { column->x, column->y + 1, column->width, rows };
    column->y += rows + 1;
    column->height -= rows + 1;
    return pane;
}

/* Steals the page. If it is cut short, `more` takes its last row. */
static void draw_pane(struct rect *column, const char *title, json_t *page, int most,
                      const char *more)
{
    int rows = (int)json_array_size(page);
    struct rect pane = open_pane(column, title, rows < most ? rows : most);
    bool is_cut = pane.height > 1 && pane.height < rows;
    pane.height -= is_cut;
    display_page(pane, page, 0);
    if (is_cut)
        display_text(pane.x, pane.y + pane.height, pane.width, FAINT, more);
    json_decref(page);
}

static void describe_piece(const struct scene *scene, const json_t *piece, char *out)
{
    char marks[SCALAR_TEXT_SIZE];
    char left[SCALAR_TEXT_SIZE];
    list_join(marks, sizeof marks, json_object_get(piece, "marks"), NULL);
    text_format(out, SENTENCE_SIZE, "%s", field_text(piece, "face"));
    if (*scalar_text(json_object_get(piece, "left"), left))
        text_append(out, SENTENCE_SIZE, ", %s left", left);
    if (*marks)
        text_append(out, SENTENCE_SIZE, ", %s", marks);
    if (chain_is_team_mates(scene, piece))
        text_append(out, SENTENCE_SIZE, ", %s's",
                    chain_holder(scene, scene->audience, chain_formation_of(scene, piece)));
    text_append(out, SENTENCE_SIZE, "; %s", field_text(piece, "name"));
}

static bool is_pointed(const struct desk *desk, const json_t *piece)
{
    const struct choice *pointed = desk_pointed(desk);
    if (!pointed || !*pointed->place)
        return false;
    const char *id = field_text(piece, "id");
    bool with_its_stack = !pointed->is_piece && choices_find(&desk->choices.map, id) &&
                          field_is(piece, "side", desk_scene(desk)->audience);
    return with_its_stack || strcmp(pointed->word, id) == 0;
}

/* Returns a new page. */
static json_t *piece_page(const struct desk *desk, const json_t *piece, int columns)
{
    const struct scene *scene = desk_scene(desk);
    char text[SENTENCE_SIZE];
    bool pointed = is_pointed(desk, piece);
    bool is_first = scene_is_first_side(scene, field_text(piece, "side"));
    screen_capture_begin(columns);
    screen_put(STRONG, pointed ? ">" : " ");
    text_format(text, sizeof text, is_first ? "[%s]" : "(%s)", field_text(piece, "id"));
    screen_put(piece_look(scene, piece), text);
    screen_put(PLAIN, " ");
    describe_piece(scene, piece, text);
    screen_wrap(pointed ? STRONG : PLAIN, 2, text);
    return screen_capture_end();
}

/* On one row, or else on as many as it needs. Returns how many; with no height, only that. */
static int draw_piece(struct desk *desk, struct rect box, const json_t *piece, bool is_whole)
{
    json_t *page = piece_page(desk, piece, is_whole ? box.width : ANY_WIDTH);
    int rows = (int)json_array_size(page);
    struct button button = { { box.x, box.y, box.width, rows } };
    text_format(button.word, sizeof button.word, "%s", field_text(piece, "id"));
    if (box.height) {
        desk_add_button(desk, button);
        display_page(button.box, page, 0);
    }
    json_decref(page);
    return rows;
}

/* The first line of what `map PLACE` says, less the id and name that are the pane's title. */
static json_t *ground_page(const struct desk *desk, int columns)
{
    screen_capture_begin(ANY_WIDTH);
    places_print_one(desk_scene(desk), desk->pointer.place);
    json_t *whole = screen_capture_end();
    const char *text = page_span(json_array_get(whole, 0), 0).text;
    const char *colon = strstr(text, ": ");
    text = colon ? colon + 2 : text;
    char name[SCALAR_TEXT_SIZE];
    text_format(name, sizeof name, ", %s",
                field_text(scene_place(desk_scene(desk), desk->pointer.place), "name"));
    const char *named = name[2] ? strstr(text, name) : NULL;
    screen_capture_begin(columns);
    screen_line(PLAIN, "%.*s%s", (int)(named ? (size_t)(named - text) : strlen(text)), text,
                named ? named + strlen(name) : "");
    json_decref(whole);
    return screen_capture_end();
}

/* Both sides', from the top down. Returns a new ref. */
static json_t *pieces_here(const struct desk *desk)
{
    json_t *stacks = stacks_gather(desk_scene(desk));
    json_t *pieces = json_array();
    const json_t *sides = json_object_get(stacks, desk->pointer.place);
    for (size_t i = 0; i < json_array_size(sides); i++)
        json_array_extend(pieces, json_array_get(sides, i));
    json_decref(stacks);
    return pieces;
}

/* One row each, for as many as fit, among them the one pointed at. */
static void draw_crowd(struct desk *desk, struct rect pane, const json_t *pieces, int room)
{
    int count = (int)json_array_size(pieces);
    int first = 0;
    for (int i = room; i < count && desk_pointed(desk) && desk_pointed(desk)->is_piece; i++)
        first = is_pointed(desk, json_array_get(pieces, (size_t)i)) ? i - room + 1 : first;
    for (int i = 0; i < room; i++)
        draw_piece(desk, (struct rect){ pane.x, pane.y + pane.height - room + i, pane.width, 1 },
                   json_array_get(pieces, (size_t)first + (size_t)i), false);
    char text[SENTENCE_SIZE];
    text_format(text, sizeof text, " %d of %d ", room, count);
    if (room < count)
        display_text(pane.x + pane.width - (int)strlen(text), pane.y - 1, pane.width, FAINT, text);
}

static void draw_here(struct desk *desk, struct rect *column, int most)
{
    json_t *pieces = pieces_here(desk);
    json_t *ground = ground_page(desk, column->width);
    int count = (int)json_array_size(pieces);
    int whole = (int)json_array_size(ground);
    for (size_t i = 0; i < json_array_size(pieces); i++)
        whole += draw_piece(desk, (struct rect){ .width = column->width },
                            json_array_get(pieces, i), true);
    int brief = count + (int)json_array_size(ground);
    char title[SENTENCE_SIZE];
    text_format(title, sizeof title, "%s %s", desk->pointer.place,
                field_text(scene_place(desk_scene(desk), desk->pointer.place), "name"));
    struct rect pane = open_pane(column, text_trim(title),
                                 whole <= most  ? whole
                                 : brief < most ? brief
                                                : most);
    int room = count < pane.height ? count : pane.height - (pane.height > 1);
    display_page((struct rect){ pane.x, pane.y, pane.width, pane.height - room }, ground, 0);
    if (pane.height == whole) {
        pane.y += (int)json_array_size(ground);
        for (size_t i = 0; i < json_array_size(pieces); i++)
            pane.y += draw_piece(desk, pane, json_array_get(pieces, i), true);
    } else if (pane.height) {
        draw_crowd(desk, pane, pieces, room);
    }
    json_decref(ground);
    json_decref(pieces);
}

/* Each player of the side, and whether he is waited for. */
static void print_team(const struct desk *desk)
{
    const struct scene *scene = desk_scene(desk);
    const json_t *awaited = json_object_get(scene_question(scene), "seats");
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(scene->view, "seats"), name, seat) {
        bool is_here = json_object_get(seat, "computer") ||
                       list_has_text(desk->sitting.replica.presence, name);
        const char *state = list_has_text(awaited, name) ? ": to play" : awaited ? ": ready" : "";
        if (field_is(seat, "side", scene->audience))
            screen_line(list_has_text(awaited, name) ? STRONG : PLAIN, "%s (%s)%s%s", name,
                        field_text(seat, "role"), state, is_here ? "" : ", away");
    }
}

static void draw_latest(struct desk *desk, struct rect *column, bool only_chat, int most)
{
    const char *more = " more news: F2 ";
    json_t *page = chronicle_page(&desk->chronicle, only_chat, column->width, most);
    int rows = (int)json_array_size(page);
    struct rect pane =
        open_pane(column, only_chat ? "Chat" : "Log", only_chat && rows < most ? rows : most);
    display_page(pane, page, rows > pane.height ? (size_t)(rows - pane.height) : 0);
    desk->log = pane;
    if (!only_chat && pane.height &&
        chronicle_unread_rows(&desk->chronicle, pane.width) > pane.height)
        display_text(pane.x + pane.width - (int)strlen(more), pane.y - 1, pane.width, ALERT, more);
    json_decref(page);
}

/* An order that is ready to be sent may have the whole column. */
static void draw_here_and_order(struct desk *desk, struct rect *column)
{
    json_t *order = desk_outlook_page(desk, column->width, false);
    int beside_here = column->height - FEWEST_HERE_ROWS - 2;
    bool is_final = *desk->line.text && !desk_enter_picks(desk);
    bool is_brief = (int)json_array_size(order) > (is_final ? column->height - 1 : beside_here);
    if (is_brief) {
        json_decref(order);
        order = desk_outlook_page(desk, column->width, true);
        json_array_append_new(order, json_array());
        page_line_add(json_array_get(order, json_array_size(order) - 1), FAINT, IN_FULL,
                      strlen(IN_FULL));
    }
    int rows = (int)json_array_size(order);
    int for_here = column->height - (rows ? rows + 1 : 0) - FEWEST_LOG_ROWS - 1;
    for_here = for_here > column->height / 2 ? column->height / 2 : for_here;
    if (scene_place(desk_scene(desk), desk->pointer.place) && !(is_final && rows > beside_here))
        draw_here(desk, column, for_here < FEWEST_HERE_ROWS ? FEWEST_HERE_ROWS : for_here);
    draw_pane(column, "Order", order, column->height, IN_FULL);
}

void desk_draw_panes(struct desk *desk, struct rect box)
{
    display_rule((struct rect){ box.x, box.y, 1, box.height });
    struct rect column = { box.x + 1, box.y, box.width - 1, box.height };
    bool is_tall = box.height >= ROWS_FOR_ALL;
    draw_here_and_order(desk, &column);
    if (is_tall && chain_is_shared(desk_scene(desk))) {
        screen_capture_begin(column.width);
        print_team(desk);
        draw_pane(&column, "Team", screen_capture_end(), column.height / 4, "F5 shows the rest");
    }
    if (is_tall) {
        screen_capture_begin(column.width);
        report_turn(desk_scene(desk));
        draw_pane(&column, "Match", screen_capture_end(), column.height / 3, "F8 shows the rest");
        draw_latest(desk, &column, true, column.height / 4);
    }
    draw_latest(desk, &column, false, column.height - 1);
}
