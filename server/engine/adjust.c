/* adjust.c: putting the referee right by consent. */
#include "engine/agreements.h"

#include "common/text.h"
#include "engine/table_inner.h"

static bool read_terms(struct reader *reader, const struct table *table, side_id by, void *terms)
{
    (void)by;
    (void)terms;
    struct verdict bar = { 0 };
    if (!*table->company->newer_data)
        verdict_set(&bar, table->setting->game->concession_rule,
                    "This match already has the server's present game data.");
    return take_keyword_unless(reader, "data", "adopt the server's corrected game data", &bar) &&
           at_end(reader);
}

static void describe(const struct table *table, side_id by, const void *terms, char deed[DEED_SIZE])
{
    (void)by;
    (void)terms;
    text_format(deed, DEED_SIZE, "adopt the server's present game data (%s)",
                table->company->newer_data);
}

static bool enact(struct table *table, struct draft *draft, side_id by, const void *terms,
                  struct verdict *why)
{
    (void)table;
    (void)by;
    (void)terms;
    (void)why;
    draft_note(draft, "adopt", json_true());
    return true;
}

const struct agreement adjust_agreement = { &adjust_verb, false, read_terms, describe, enact };

static bool read_adjust(struct reader *reader, const struct scene *known, void *order)
{
    return agreement_read(reader, known, &adjust_agreement, order);
}

const struct verb adjust_verb = {
    .word = "adjust",
    .help = "adjust WHAT...: correct the position or the game data, if the other commander agrees",
    .read = read_adjust,
};
