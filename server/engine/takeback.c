/* takeback.c: going back, by consent, to just before one of a side's orders that the public saw.
 * The count of rolls is no part of the state, so the dice that follow are new. */
#include "engine/agreements.h"

#include "common/text.h"
#include "engine/fields.h"
#include "engine/table_inner.h"
#include "engine/trail.h"

#include <stdlib.h>
#include <string.h>

enum { QUOTATION_SIZE = 180 };

struct looking_back {
    const struct table *table;
    side_id by;
};

static size_t mark_of(struct looking_back back, int nth)
{
    return trail_mark_of_side(back.table->trail, side_name(back.table->setting->game, back.by),
                              nth);
}

static bool is_within_reach(const void *context, int16_t nth, struct verdict *why)
{
    const struct looking_back *back = context;
    return mark_of(*back, nth) ||
           refuse(why, back->table->setting->game->undo_rule,
                  "%s: a takeback reaches the last %d orders that were given in the open, by both "
                  "sides together.",
                  nth == 1 ? "You have no order to take back" : "That is too far back", MOST_MARKS);
}

static void hint_at(const void *context, int16_t nth, char hint[HINT_SIZE])
{
    const struct looking_back *back = context;
    text_format(hint, HINT_SIZE, "to before: %s",
                trail_news(back->table->trail, mark_of(*back, nth)));
}

static bool read_terms(struct reader *reader, const struct table *table, side_id by, void *terms)
{
    const struct looking_back back = { table, by };
    const struct choice count = { "a number of your orders", is_within_reach, &back, hint_at };
    int16_t *nth = terms;
    *nth = 1;
    if (!is_within_reach(&back, 1, &reader->refusal))
        return false;
    take_number(reader, &count, MOST_MARKS, nth);
    return at_end(reader);
}

static void describe(const struct table *table, side_id by, const void *terms, char deed[DEED_SIZE])
{
    int nth = *(const int16_t *)terms;
    const char *news = trail_news(table->trail, mark_of((struct looking_back){ table, by }, nth));
    char quotation[QUOTATION_SIZE];
    text_format(quotation, sizeof quotation, "%s", news);
    bool is_whole = strcmp(quotation, news) == 0;
    if (*quotation && quotation[strlen(quotation) - 1] == '.')
        quotation[strlen(quotation) - 1] = '\0';
    if (nth == 1)
        text_format(deed, DEED_SIZE, "take back its last order and all that followed");
    else
        text_format(deed, DEED_SIZE, "take back its last %d orders and all that followed", nth);
    if (*news)
        text_append(deed, DEED_SIZE, ", to before \"%s%s\"", quotation, is_whole ? "" : "...");
}

static bool enact(struct table *table, struct draft *draft, side_id by, const void *terms,
                  struct verdict *why)
{
    const struct setting *setting = table->setting;
    size_t mark = mark_of((struct looking_back){ table, by }, *(const int16_t *)terms);
    struct header *earlier = state_copy(setting, table->state);
    bool sound = trail_rewind(table->trail, mark, setting, earlier) &&
                 setting->game->is_sound(setting, earlier, NULL);
    earlier->draw_offered_by = NO_SIDE;
    earlier->draw_offered_in = 0;
    if (sound)
        memcpy(table->state, earlier, setting->game->layout->size);
    free(earlier);
    if (!sound)
        return reject(why, "the rules have been corrected, and no longer allow that position");
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        papers_clear(&table->papers[side], PAGE_READY);
        papers_clear(&table->papers[side], PAGE_MOVERS);
        papers_clear(&table->papers[side], PAGE_BY_HAND);
    }
    /* A standing order would else give the same answer at once, and bar the way further back. */
    if (table_is_asking(table, by))
        papers_write(&table->papers[by], PAGE_BY_HAND, "next", json_true());
    draft->action.final = true;
    draft_note(draft, "trail", json_pack("{s:i}", "keep", (int)mark - 1));
    tell(&draft->action, EVERYONE, "takeback", NULL,
         "The position is taken back. The rolls that were made are not used again.");
    return true;
}

const struct agreement takeback_agreement = { &takeback_verb, false, read_terms, describe, enact };

static bool read_takeback(struct reader *reader, const struct scene *known, void *order)
{
    return agreement_read(reader, known, &takeback_agreement, order);
}

const struct verb takeback_verb = {
    .word = "takeback",
    .help = "takeback [COUNT]: take back your last orders, dice and all, if the other commander "
            "agrees",
    .read = read_takeback,
};
