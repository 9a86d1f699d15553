/* desk_layout.c: shares out the screen, and draws the map and the question. */
#include "client-cli/draw/chain.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <string.h>

enum {
    ROWS_FOR_MENU = 8,
    ROWS_FOR_KEYS = 14,
    COLUMNS_FOR_PANES = 64,
    NARROWEST_PANES = 29,
    WIDEST_PANES = 58,
    USUAL_QUESTION_ROWS = 2, /* even if it is shorter, so that the map keeps still */
};

struct layout {
    struct rect header;
    struct rect panes;
    struct rect question;
    struct rect menu;
    struct rect line;
    struct rect keys;
    json_t *question_page;
};

void desk_furnish(struct desk *desk)
{
    desk->viewport = viewport_new(desk_scene(desk)->board);
    desk->chronicle = chronicle_new();
    desk->parting = json_array();
    desk->sitting.replica.on_map = desk_show_map;
    desk->sitting.replica.map_context = desk;
    desk_measure(desk);
}

void desk_clear_away(struct desk *desk)
{
    viewport_free(desk->viewport);
    chronicle_free(&desk->chronicle);
    entry_release(&desk->line);
    choices_forget(&desk->choices);
    overlay_close(&desk->overlay);
    json_decref(desk->outlook.completions);
    json_decref(desk->outlook.preview);
    json_decref(desk->message);
    json_decref(desk->found);
    json_decref(desk->parting);
}

void desk_add_button(struct desk *desk, struct button button)
{
    if (desk->button_count < MOST_BUTTONS)
        desk->buttons[desk->button_count++] = button;
}

static void print_agreements(const struct scene *scene)
{
    const json_t *proposal = json_object_get(scene->view, "proposal");
    const char *kind = field_text(proposal, "kind");
    const char *draw = field_text(scene->view, "draw");
    bool commands = field_is(chain_seat(scene), "role", "commander");
    if (proposal && commands && !field_is(proposal, "by", scene->audience))
        screen_line(ALERT, "%s Answer '%s' or '%s decline'.", field_text(proposal, "text"),
                    field_text(proposal, "accept"), kind);
    else if (proposal)
        screen_line(ALERT, "%s", field_text(proposal, "text"));
    if (json_is_true(json_object_get(scene->view, "paused")))
        screen_line(ALERT, "The match is paused.%s", commands ? " 'pause end' goes on." : "");
    if (*draw && commands && strcmp(draw, scene->audience) != 0)
        screen_line(ALERT, "%s offers a draw. Answer 'draw' or 'draw decline'.",
                    scene_side_title(scene, draw));
}

static json_t *question_page(const struct desk *desk)
{
    const json_t *rematch = desk->sitting.replica.rematch;
    screen_capture_begin(desk->screen.width);
    if (desk->is_replay)
        screen_line(STRONG, "%s", desk->caption);
    else
        print_agreements(desk_scene(desk));
    report_question(desk_scene(desk));
    if (rematch)
        screen_line(ALERT, "%s asks for a rematch.%s", field_text(rematch, "by"),
                    field_is(chain_seat(desk_scene(desk)), "role", "commander")
                        ? " 'rematch' takes you there."
                        : "");
    if (desk->tip)
        screen_line((struct look){ .ink = COLOUR(0x00AF5F) }, "Tip: %s", desk->tip);
    return screen_capture_end();
}

static struct rect take_rows(struct rect *rest, int rows)
{
    rows = rows < rest->height ? rows : rest->height;
    rest->height -= rows;
    return (struct rect){ rest->x, rest->y + rest->height, rest->width, rows };
}

static struct layout lay_out(struct desk *desk)
{
    struct rect screen = desk->screen = display_clear();
    struct rect rest = { 0, 1, screen.width, screen.height - 1 };
    struct layout layout = { { 0, 0, screen.width, 1 }, .question_page = question_page(desk) };
    bool gives_orders = !desk->is_replay && !desk->sitting.setup.only_watching;
    layout.keys = take_rows(&rest, screen.height >= ROWS_FOR_KEYS);
    layout.line = take_rows(&rest, !desk->is_replay);
    layout.menu = take_rows(&rest, gives_orders && screen.height >= ROWS_FOR_MENU);
    int rows = (int)json_array_size(layout.question_page);
    rows = rows > USUAL_QUESTION_ROWS ? rows : USUAL_QUESTION_ROWS;
    layout.question = take_rows(&rest, rows < rest.height / 3 ? rows : rest.height / 3);
    if (screen.width >= COLUMNS_FOR_PANES && !desk->hides_panes) {
        int width = screen.width * 3 / 10;
        width = width < NARROWEST_PANES ? NARROWEST_PANES : width;
        width = width > WIDEST_PANES ? WIDEST_PANES : width;
        rest.width -= width;
        layout.panes = (struct rect){ rest.width, rest.y, width, rest.height };
    }
    if (rest.width != desk->map.width || rest.height != desk->map.height) {
        bool showed_cursor = desk->map.width && viewport_shows(desk->viewport, desk->pointer.place);
        viewport_resize(desk->viewport, rest.width, rest.height);
        if (showed_cursor)
            viewport_reveal(desk->viewport, desk->pointer.place);
    }
    desk->map = rest;
    return layout;
}

void desk_measure(struct desk *desk)
{
    json_decref(lay_out(desk).question_page);
}

/* The pieces and places that the line names. Returns a new ref. */
static json_t *picked_words(const struct desk *desk)
{
    json_t *picked = json_array();
    for (const char *rest = desk_has_command(desk) ? "" : desk->line.text; *rest;) {
        char word[TYPED_WORD_SIZE];
        rest = typed_word(rest, word);
        const char *id =
            scene_piece(desk_scene(desk), word) ? word : scene_place_called(desk_scene(desk), word);
        if (id)
            json_array_append_new(picked, json_string(id));
    }
    return picked;
}

static void draw_map(const struct desk *desk)
{
    json_t *lit = desk->found ? json_copy(desk->found) : json_array();
    json_t *able = json_array();
    json_t *picked = picked_words(desk);
    const struct choice_list *map = &desk->choices.map;
    for (size_t i = 0; i < map->count; i++)
        if (map->items[i].is_lit)
            json_array_append_new(map->items[i].is_piece ? able : lit,
                                  json_string(map->items[i].word));
    struct overlays overlays = { .cursor = desk->pointer.place,
                                 .lit = lit,
                                 .able = able,
                                 .picked = picked,
                                 .route = json_object_get(desk->outlook.preview, "route"),
                                 .trails = desk->chronicle.trails,
                                 .battle = desk->chronicle.battle };
    display_picture(desk->map.x, desk->map.y,
                    viewport_paint(desk->viewport, desk_scene(desk), &overlays));
    json_decref(lit);
    json_decref(able);
    json_decref(picked);
}

/* A message covers as much of the question, and if need be of the map, as it must. */
static void draw_message(struct rect box, const json_t *page)
{
    int rows = (int)json_array_size(page);
    if (rows > box.height)
        box = (struct rect){ box.x, box.y + box.height - rows, box.width, rows };
    display_fill(box, PLAIN);
    display_page(box, page, 0);
}

void desk_draw(struct desk *desk)
{
    struct layout layout = lay_out(desk);
    desk->button_count = 0;
    desk->log = (struct rect){ 0 };
    if (desk->map.height > 0)
        draw_map(desk);
    if (layout.panes.height > 0)
        desk_draw_panes(desk, layout.panes);
    desk_draw_header(desk, layout.header);
    display_page(layout.question, layout.question_page, 0);
    json_decref(layout.question_page);
    if (desk->message)
        draw_message(layout.question, desk->message);
    else if (!layout.panes.width && desk->outlook.preview && layout.question.height) {
        screen_capture_begin(desk->screen.width);
        screen_line(STRONG, "%s", field_text(desk->outlook.preview, "text"));
        json_t *page = screen_capture_end();
        list_keep_last(page, (size_t)layout.question.height);
        draw_message(layout.question, page);
        json_decref(page);
    }
    if (layout.menu.height)
        desk_draw_menu(desk, layout.menu);
    if (layout.line.height)
        desk_draw_line(desk, layout.line);
    desk_draw_keys(desk, layout.keys);
    if (desk->overlay.page)
        display_caret(-1, 0);
    overlay_draw(&desk->overlay, desk->screen);
    display_show();
}
