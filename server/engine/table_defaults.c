/* table_defaults.c: the answers that nobody types: `auto`, and those that leave no choice.
 *
 * A game must keep its defaults legal, and each must bring its question nearer its end. Where one
 * does not, the player is left to answer by hand and the table notes the fault: the other matches
 * on the server go on. */
#include "engine/table_inner.h"

#include "engine/concession.h"

/* A choice's default is the side's, whoever asks for it. */
static struct sender defaulter(const struct desk *desk, struct sender sender)
{
    return desk->decision->address == TO_LOWEST ? (struct sender){ sender.side } : sender;
}

bool table_read_default(const struct table *table, struct workplace *place, struct sender sender,
                        struct order *out, struct verdict *why)
{
    table_authority(table, defaulter(&place->desk, sender), &place->authority);
    bool legal = order_by_default(&place->desk, out, why);
    table_authority(table, sender, &place->authority);
    return legal;
}

bool table_may_answer_on(struct table *table, int given)
{
    return given < MOST_UNTYPED_ANSWERS ||
           reject(&table->fault, "a run of default answers or standing orders does not end");
}

/* Whether the sender is being asked that question or, for NULL, any. */
static bool is_asked(const struct desk *desk, const struct question *question)
{
    struct question now = { .decision = desk->decision };
    if (!desk->decision)
        return false;
    desk->decision->prompt(&desk->known, now.prompt);
    return (!question || same_question(question, &now)) &&
           authority_remit(&desk->known, desk->decision) != REMIT_NOTHING;
}

/* False if nothing was done. */
static bool give_default(struct table *table, struct action *action, struct sender sender,
                         const struct question *question)
{
    struct workplace place;
    struct order order;
    workplace_open(&place, table, sender, audience_of(sender.side));
    bool given =
        is_asked(&place.desk, question) && order_by_default(&place.desk, &order, &table->fault);
    if (given)
        order_carry_out(action, &place.desk, &order);
    workplace_close(&place);
    return given;
}

void table_play_default(struct table *table, struct action *action, const struct desk *desk,
                        struct sender sender)
{
    const struct question *question = table_question(table, sender.side);
    int given = 0;
    while (give_default(table, action, defaulter(desk, sender), question) &&
           table_may_answer_on(table, ++given))
        continue;
}

static side_id side_with_one_answer(const struct table *table)
{
    struct workplace place;
    workplace_open(&place, table, (struct sender){ 0 }, AUDIENCE_PUBLIC);
    struct scene *known = &place.desk.known;
    struct result result;
    side_id forced = NO_SIDE;
    bool playing = !place.desk.before_play && !match_result(known, &result);
    for (known->side = 0; playing && forced == NO_SIDE && known->side < SIDE_COUNT; known->side++) {
        const struct decision *decision = table->setting->game->asked(known);
        if (decision && decision->has_one_answer && decision->has_one_answer(known))
            forced = known->side;
    }
    workplace_close(&place);
    return forced;
}

/* One order at a time: the next may have a choice in it. */
void table_play_forced_answers(struct table *table, struct action *action)
{
    for (int given = 0; table_may_answer_on(table, given); given++) {
        side_id side = side_with_one_answer(table);
        if (side == NO_SIDE || !give_default(table, action, (struct sender){ side }, NULL))
            return;
        action->final = true;
    }
}
