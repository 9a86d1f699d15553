/* table_readiness.c: who has yet to answer, and how long an officer's `ready` holds good.
 *
 * It holds for one prompt, so it outlasts a question that interrupts the phase. It lapses with the
 * phase, with his seat, and when he is given a piece that he has had no chance to order. */
#include "engine/table_inner.h"

#include "common/text.h"
#include "engine/preview.h"

#include <string.h>

seat_set table_seats_to_answer(const struct table *table, const struct scene *scene,
                               const struct question *question)
{
    const struct company *company = table->company;
    const struct papers *papers = &table->papers[scene->side];
    seat_set seats = seats_addressed(scene, question->decision, company, &papers->chain);
    for (size_t i = 0; table_page(table, scene->side, PAGE_READY) && i < company->seat_count; i++)
        if (is_ready(papers, &company->seats[i], question->prompt))
            seats &= ~((seat_set)1 << i);
    return seats;
}

static bool has_piece(const struct setting *setting, struct posting posting, const char *name,
                      piece_id piece)
{
    const struct seat *holder =
        seat_holding(posting.company, setting, posting.chain, posting.chain->assigned[piece]);
    return holder && strcmp(holder->name, name) == 0;
}

static bool has_new_work(const struct table *table, side_id side, const char *name,
                         struct posting before)
{
    const struct setting *setting = table->setting;
    const struct posting now = { table->company, &table->papers[side].chain };
    const struct seat *was = seat_named(before.company, side, name);
    const struct seat *is = seat_named(now.company, side, name);
    if (!was || !is || strcmp(was->role, is->role) != 0)
        return true;
    for (piece_id piece = 0; piece < setting->names[DOMAIN_PIECE].count; piece++)
        if (has_piece(setting, now, name, piece) && !has_piece(setting, before, name, piece))
            return true;
    return false;
}

void table_review_readiness(struct table *table, side_id side, struct posting before)
{
    json_t *page = json_incref((json_t *)table_page(table, side, PAGE_READY));
    const char *name;
    json_t *prompt;
    json_object_foreach (page, name, prompt)
        if (has_new_work(table, side, name, before))
            papers_write(&table->papers[side], PAGE_READY, name, NULL);
    json_decref(page);
}

bool closes_phase(const struct desk *desk, const struct verb *verb)
{
    return desk->decision && desk->decision->address == TO_TEAM &&
           desk->known.authority->is_commander &&
           (verb == &auto_verb || strcmp(verb->word, "end") == 0);
}

void table_warn_of_the_unready(const struct table *table, const struct desk *desk, json_t *preview)
{
    const struct company *company = table->company;
    seat_set seats = table_seats_awaited(table, desk->known.side);
    char names[MESSAGE_SIZE] = "";
    for (size_t i = 0; i < company->seat_count; i++)
        if (seats >> i & 1 && strcmp(company->seats[i].role, ROLE_COMMANDER) != 0)
            text_append(names, sizeof names, "%s%s", *names ? ", " : "", company->seats[i].name);
    if (*names)
        preview_warning(preview, desk->decision->rule, "Not yet ready: %s.", names);
}
