/* table.c: a table's life. table_draw and table_known are the only ways from the true state to
 * anything that an audience sees. */
#include "engine/table_inner.h"

#include "engine/concession.h"
#include "engine/fields.h"
#include "engine/standing.h"

#include <stdlib.h>
#include <string.h>

static void set_company(struct table *table, const struct company *company)
{
    table->company = memcpy(must_alloc(1, sizeof *company), company, sizeof *company);
    table->dice.key = dice_key_from(&company->seed, company->salts[0], company->salts[1]);
}

struct table *table_blank(const struct setting *setting, const struct company *company)
{
    struct table *table = must_alloc(1, sizeof *table);
    table->setting = setting;
    table->state = state_new(setting);
    table->accord = json_object();
    table->trail = json_array();
    set_company(table, company);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        table->undo[side].entries = json_array();
        papers_replace(&table->papers[side], setting, side, json_object());
    }
    return table;
}

void table_free(struct table *table)
{
    if (!table)
        return;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        view_free(table->ledgers[audience].view);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        json_decref(table->undo[side].entries);
        json_decref(table->papers[side].pages);
    }
    json_decref(table->accord);
    json_decref(table->trail);
    free(table->dice.script);
    free(table->company);
    free(table->state);
    free(table);
}

void *table_known(const struct table *table, enum audience audience)
{
    const struct game *game = table->setting->game;
    void *known = state_copy(table->setting, table->state);
    if (game->conceal && audience != AUDIENCE_ALL)
        game->conceal(table->setting, known, audience);
    return known;
}

static void draw_questions(const struct table *table, struct view *view, struct scene scene)
{
    for (scene.side = 0; scene.side < SIDE_COUNT; scene.side++) {
        struct question *question = &view->questions[scene.side];
        question->decision = scene.setting->game->asked(&scene);
        if (!question->decision)
            continue;
        question->decision->prompt(&scene, question->prompt);
        if (only_side(scene.side) & 1 << view->audience)
            question->seats = table_seats_to_answer(table, &scene, question);
    }
}

struct view *table_draw(const struct table *table, enum audience audience)
{
    void *known = table_known(table, audience);
    const struct header *header = known;
    side_id side = (side_id)(audience < AUDIENCE_PUBLIC ? (int)audience : NO_SIDE);
    struct scene scene = { table->setting, known, side };
    struct view *view = view_new(table->setting, audience);
    view->company = table->company;
    view->pages = side == NO_SIDE ? NULL : json_incref(table->papers[side].pages);
    view->turn = header->turn;
    view->draw_offered_by = NO_SIDE;
    if (table_result(table, &scene, &view->result)) {
        view->status = STATUS_OVER;
    } else if (table->company->started) {
        view->status = STATUS_PLAYING;
        view->draw_offered_by = standing_draw_offer(header);
        view->accord = json_incref(table->accord);
        draw_questions(table, view, scene);
    }
    table->setting->game->show(&scene, view);
    free(known);
    return view;
}

/* A computer thinks out its own answers. */
static void begin_correspondence(struct table *table, struct action *action)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const struct seat *commander = seat_in_role(table->company, side, ROLE_COMMANDER);
        if (!commander || !commander->computer)
            standing_turn_on(action, side);
    }
}

struct table *table_new(const struct setting *setting, const struct company *company,
                        struct step *first)
{
    struct table *table = table_blank(setting, company);
    struct draft draft = draft_begin(table, NO_SIDE, "opening");
    draft_note(&draft, "company", company_save(company, setting->game));
    setting->game->set_up(setting, table->state);
    if (company->correspondence && company->started)
        begin_correspondence(table, &draft.action);
    draft_finish(table, &draft, first);
    return table;
}

void table_seat(struct table *table, const struct company *company, const char *news,
                struct step *out)
{
    struct company *former = table->company; /* the old views point at it */
    struct draft draft = draft_begin(table, NO_SIDE, "seating");
    draft_note(&draft, "company", company_save(company, table->setting->game));
    draft_note(&draft, "news", json_string(news));
    set_company(table, company);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        table_review_readiness(table, side, (struct posting){ former, &table->papers[side].chain });
    if (news)
        tell(&draft.action, EVERYONE, "seat", NULL, "%s", news);
    if (company->correspondence && company->started && !former->started)
        begin_correspondence(table, &draft.action);
    draft_finish(table, &draft, out);
    free(former);
}

json_t *table_view(const struct table *table, enum audience audience)
{
    return view_json(table->ledgers[audience].view);
}

json_t *table_summary(const struct table *table, enum audience audience)
{
    return view_summary(table->ledgers[audience].view);
}

const struct setting *table_setting(const struct table *table)
{
    return table->setting;
}

enum status table_status(const struct table *table)
{
    return table->ledgers[AUDIENCE_PUBLIC].view->status;
}

int table_turn(const struct table *table)
{
    return table->ledgers[AUDIENCE_PUBLIC].view->turn;
}

int64_t table_seq(const struct table *table, enum audience audience)
{
    return table->ledgers[audience].seq;
}

int64_t table_decision(const struct table *table, side_id side)
{
    const struct view *view = table->ledgers[side].view;
    return view ? view->questions[side].number : 0;
}

void table_script_dice(struct table *table, const int *rolls, size_t count)
{
    struct dice *dice = &table->dice;
    dice->script = must_resize(dice->script, count, sizeof *rolls);
    for (size_t i = 0; i < count; i++)
        dice->script[i] = rolls[i];
    dice->script_count = count;
    dice->script_used = 0;
}

bool table_is_sound(const struct table *table, struct verdict *why)
{
    if (*table->fault.message)
        return reject(why, "%s", table->fault.message);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const struct view *view = table->ledgers[audience].view;
        if (view->status == STATUS_PLAYING && !view->questions[0].decision &&
            !view->questions[1].decision)
            return reject(why, "nobody is waited for");
    }
    return table->setting->game->is_sound(table->setting, table->state, why);
}
