/* desk_panes.c: the column beside the map. Each pane takes what it needs of the rows that those
 * above it have left, and the log has the rest. */
#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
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
    WIDE_PANE = 40,
    ANY_WIDTH = 4000
};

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

/* The chances come before the reasons for them, since the end may be cut off. */
static void print_outcomes(const json_t *battle)
{
    size_t i = 0;
    const json_t *entry = NULL;
    screen_line(STRONG, "%s", field_text(battle, "text"));
    if (!strstr(field_text(battle, "text"), field_text(battle, "odds")))
        screen_line(PLAIN, "Odds: %s", field_text(battle, "odds"));
    json_array_foreach (json_object_get(battle, "warnings"), i, entry)
        screen_line(ALERT, "%s [%s]", field_text(entry, "text"), field_text(entry, "rule"));
    json_array_foreach (json_object_get(battle, "chances"), i, entry) {
        char percent[16];
        text_format(percent, sizeof percent, "%3.0f%% ",
                    100 * json_number_value(json_object_get(entry, "probability")));
        screen_put(STRONG, percent);
        screen_wrap(PLAIN, (int)strlen(percent), field_text(entry, "text"));
    }
    news_print_all(json_object_get(battle, "modifiers"));
}

static json_t *order_page(const struct desk *desk, int columns)
{
    const json_t *preview = desk->outlook.preview;
    const struct choice *pointed = desk_enter_picks(desk) ? desk_pointed(desk) : NULL;
    char cost[SCALAR_TEXT_SIZE];
    screen_capture_begin(columns);
    if (preview)
        print_outcomes(preview);
    else if (pointed && !*pointed->place && *pointed->hint)
        screen_line(PLAIN, "%s", pointed->hint);
    if (*scalar_text(json_object_get(preview, "cost"), cost) &&
        !strstr(field_text(preview, "text"), cost))
        screen_line(PLAIN, "Cost: %s", cost);
    size_t i = 0;
    const json_t *battle = NULL;
    json_array_foreach (json_object_get(preview, "battles"), i, battle)
        print_outcomes(battle);
    return screen_capture_end();
}

static void describe_piece(const struct scene *scene, const json_t *piece, int columns, char *out)
{
    char marks[SCALAR_TEXT_SIZE];
    char left[SCALAR_TEXT_SIZE];
    list_join(marks, sizeof marks, json_object_get(piece, "marks"), NULL);
    text_format(out, SENTENCE_SIZE, " %s", field_text(piece, "face"));
    if (*scalar_text(json_object_get(piece, "left"), left))
        text_append(out, SENTENCE_SIZE, ", %s left", left);
    if (*marks)
        text_append(out, SENTENCE_SIZE, ", %s", marks);
    if (chain_is_team_mates(scene, piece))
        text_append(out, SENTENCE_SIZE, ", %s's",
                    chain_holder(scene, scene->audience, chain_formation_of(scene, piece)));
    text_append(out, SENTENCE_SIZE, "%s%s", columns >= WIDE_PANE ? "  " : " ",
                field_text(piece, "name"));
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

static void draw_piece(struct desk *desk, struct rect row, const json_t *piece)
{
    const struct scene *scene = desk_scene(desk);
    struct button button = { row };
    char text[SENTENCE_SIZE];
    text_format(button.word, sizeof button.word, "%s", field_text(piece, "id"));
    desk_add_button(desk, button);
    bool pointed = is_pointed(desk, piece);
    bool is_first = scene_is_first_side(scene, field_text(piece, "side"));
    int x = row.x + display_text(row.x, row.y, 1, STRONG, pointed ? ">" : " ");
    text_format(text, sizeof text, is_first ? "[%s]" : "(%s)", button.word);
    x += display_text(x, row.y, row.x + row.width - x, piece_look(scene, piece), text);
    describe_piece(scene, piece, row.width, text);
    display_text(x, row.y, row.x + row.width - x, pointed ? STRONG : PLAIN, text);
}

/* The first line of what `map PLACE` says, less the place's id, which is the pane's title. */
static json_t *ground_page(const struct desk *desk, int columns)
{
    screen_capture_begin(ANY_WIDTH);
    places_print_one(desk_scene(desk), desk->pointer.place);
    json_t *whole = screen_capture_end();
    const char *text = page_span(json_array_get(whole, 0), 0).text;
    const char *colon = strstr(text, ": ");
    screen_capture_begin(columns);
    screen_line(PLAIN, "%s", colon ? colon + 2 : text);
    json_decref(whole);
    return screen_capture_end();
}

static void draw_here(struct desk *desk, struct rect *column, int most)
{
    json_t *stacks = stacks_gather(desk_scene(desk));
    json_t *pieces = json_array();
    const json_t *sides = json_object_get(stacks, desk->pointer.place);
    for (size_t i = 0; i < json_array_size(sides); i++)
        json_array_extend(pieces, json_array_get(sides, i));
    json_t *ground = ground_page(desk, column->width);
    int count = (int)json_array_size(pieces);
    int wanted = count + (int)json_array_size(ground);
    struct rect pane = open_pane(column, desk->pointer.place, wanted < most ? wanted : most);
    int room = count < pane.height ? count : pane.height - (pane.height > 1);
    display_page((struct rect){ pane.x, pane.y, pane.width, pane.height - room }, ground, 0);
    int first = 0;
    for (int i = room; i < count && desk_pointed(desk) && desk_pointed(desk)->is_piece; i++)
        first = is_pointed(desk, json_array_get(pieces, (size_t)i)) ? i - room + 1 : first;
    for (int i = 0; i < room; i++)
        draw_piece(desk, (struct rect){ pane.x, pane.y + pane.height - room + i, pane.width, 1 },
                   json_array_get(pieces, (size_t)first + (size_t)i));
    char text[SENTENCE_SIZE];
    text_format(text, sizeof text, " %d of %d pieces ", room, count);
    if (pane.height && room < count)
        display_text(pane.x + pane.width - (int)strlen(text), pane.y - 1, pane.width, FAINT, text);
    json_decref(ground);
    json_decref(pieces);
    json_decref(stacks);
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
    json_t *page = chronicle_page(&desk->chronicle, only_chat, column->width, most);
    int rows = (int)json_array_size(page);
    struct rect pane =
        open_pane(column, only_chat ? "Chat" : "Log", only_chat && rows < most ? rows : most);
    display_page(pane, page, rows > pane.height ? (size_t)(rows - pane.height) : 0);
    desk->log = pane;
    json_decref(page);
}

void desk_draw_panes(struct desk *desk, struct rect box)
{
    display_rule((struct rect){ box.x, box.y, 1, box.height });
    struct rect column = { box.x + 1, box.y, box.width - 1, box.height };
    bool is_tall = box.height >= ROWS_FOR_ALL;
    json_t *order = order_page(desk, column.width);
    int for_order = (int)json_array_size(order) + 1;
    int for_here = box.height - for_order - FEWEST_LOG_ROWS;
    for_here = for_here < 3 ? 3 : for_here > box.height / 3 ? box.height / 3 : for_here;
    if (scene_place(desk_scene(desk), desk->pointer.place))
        draw_here(desk, &column, for_here);
    draw_pane(&column, "Order", order, column.height, "F9 shows the rest");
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
