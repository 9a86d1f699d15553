#include "client-cli/draw/plans.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <math.h>
#include <string.h>

enum { LINE_SIZE = 2048 };

static int heading(const struct scene *scene, const char *from, const char *to)
{
    double down = scene_position(scene, to).y - scene_position(scene, from).y;
    double across = scene_position(scene, to).x - scene_position(scene, from).x;
    if (fabs(across) >= fabs(down))
        return across > 0 ? '>' : '<';
    return down > 0 ? 'v' : '^';
}

int plans_sign(const struct scene *scene, const char *place)
{
    int sign = 0;
    const char *number = NULL;
    json_t *plan = NULL;
    json_object_foreach (chain_papers(scene, "plans"), number, plan) {
        const json_t *places = json_object_get(plan, "places");
        if (json_array_size(places) > 1 && strcmp(item_text(places, 0), place) == 0)
            return heading(scene, place, item_text(places, 1));
        if (list_has_text(places, place))
            sign = PLAN_SIGN;
    }
    return sign;
}

static void describe_plan(const json_t *plan, char out[LINE_SIZE])
{
    const json_t *places = json_object_get(plan, "places");
    const char *text = field_text(plan, "text");
    text_format(out, LINE_SIZE, "%s%s%s%s%s", item_text(places, 0),
                json_array_size(places) > 1 ? " to " : "", item_text(places, 1),
                json_array_size(places) && *text ? ": " : "", text);
}

/* As many as fit on one line. */
static void add_plans_in_brief(const struct scene *scene, json_t *items)
{
    enum { ROOM_FOR_THE_REST = 24 };
    char line[LINE_SIZE] = "Plans:";
    size_t unsaid = json_object_size(chain_papers(scene, "plans"));
    const char *joint = "";
    const char *number = NULL;
    json_t *plan = NULL;
    if (!unsaid)
        return;
    json_object_foreach (chain_papers(scene, "plans"), number, plan) {
        char text[LINE_SIZE];
        describe_plan(plan, text);
        if (screen_text_width(line) + screen_text_width(text) + ROOM_FOR_THE_REST >
            screen_columns())
            continue;
        text_append(line, sizeof line, "%s %s", joint, text);
        joint = ";";
        unsaid--;
    }
    if (unsaid)
        text_append(line, sizeof line, "%s %zu%s in 'plans'", joint, unsaid, *joint ? " more" : "");
    json_array_append_new(items, json_pack("{s:s, s:s}", "kind", "plan", "text", line));
}

static bool binds_looker(const struct scene *scene, const char *formation, const json_t *directive)
{
    const char *role = field_text(chain_seat(scene), "role");
    return scene->player && !field_is(directive, "from", scene->player) &&
           (chain_is_under(scene, scene->audience, role, formation) ||
            strcmp(chain_holder(scene, scene->audience, formation), scene->player) == 0);
}

void plans_add_reminders(const struct scene *scene, json_t *items)
{
    const char *formation = NULL;
    json_t *directive = NULL;
    json_object_foreach (chain_papers(scene, "directives"), formation, directive)
        if (binds_looker(scene, formation, directive))
            json_array_append_new(
                items, json_pack("{s:s, s:o}", "kind", "plan", "text",
                                 json_sprintf("Directive to %s from %s: %s",
                                              chain_title(scene, scene->audience, formation),
                                              field_text(directive, "from"),
                                              field_text(directive, "text"))));
    add_plans_in_brief(scene, items);
}

/* Steals `heading` and `rows`. */
static void print_or_say(json_t *heading, json_t *rows, const char *none)
{
    if (json_array_size(rows)) {
        columns_print(heading, rows);
        return;
    }
    screen_line(FAINT, "%s", none);
    json_decref(heading);
    json_decref(rows);
}

/* Returns a new ref. */
static json_t *paper_row(const char *key, const json_t *paper, const char *author, const char *text)
{
    char turn[SCALAR_TEXT_SIZE];
    return json_pack("[s, s, s, s]", key, field_text(paper, author),
                     scalar_text(json_object_get(paper, "turn"), turn), text);
}

void plans_print(const struct scene *scene)
{
    json_t *rows = json_array();
    const char *key = NULL;
    json_t *paper = NULL;
    json_object_foreach (chain_papers(scene, "directives"), key, paper)
        json_array_append_new(rows, paper_row(key, paper, "from", field_text(paper, "text")));
    print_or_say(json_pack("[s, s, s, s]", "To", "From", "Turn", "Directive"), rows,
                 "There is no directive.");
    rows = json_array();
    json_object_foreach (chain_papers(scene, "plans"), key, paper) {
        char text[LINE_SIZE];
        describe_plan(paper, text);
        json_array_append_new(rows, paper_row(key, paper, "by", text));
    }
    print_or_say(json_pack("[s, s, s, s]", "Mark", "By", "Turn", "Plan"), rows,
                 "There is no plan mark.");
}

void plans_print_standing(const struct scene *scene)
{
    json_t *rows = json_array();
    const char *question = NULL;
    json_t *orders = NULL;
    json_object_foreach (chain_papers(scene, "standing"), question, orders) {
        const char *piece = NULL;
        json_t *words = NULL;
        json_object_foreach (orders, piece, words)
            json_array_append_new(
                rows, json_pack("[s, s, s]", question, piece, field_text(orders, piece)));
    }
    print_or_say(json_pack("[s, s, s]", "Question", "For", "Standing order"), rows,
                 "There is no standing order: every question is put to you.");
}
