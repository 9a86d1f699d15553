/* adjust.c: wording an adjustment, and making it once it is agreed. */
#include "engine/adjust.h"

#include "common/text.h"
#include "engine/agreements.h"
#include "engine/concession.h"
#include "engine/fields.h"
#include "engine/table_inner.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct adjustment) <= TERMS_SIZE, "an adjustment is a proposal's terms");

static bool read_terms(struct reader *reader, const struct table *table, side_id by, void *terms)
{
    (void)by;
    return adjustment_read(reader, table, terms);
}

static void describe_piece(const struct table *table, const struct adjustment *change,
                           char deed[DEED_SIZE])
{
    const struct setting *setting = table->setting;
    const struct piece_view *seen = &table->ledgers[AUDIENCE_PUBLIC].view->pieces[change->piece];
    text_format(deed, DEED_SIZE, "%s %s (%s)", adjustment_words[change->kind],
                name_of(setting, DOMAIN_PIECE, change->piece), seen->name);
    if (seen->at != NOWHERE)
        text_append(deed, DEED_SIZE, " %s %s", change->kind == ADJUST_FLIP ? "at" : "from",
                    name_of(setting, DOMAIN_PLACE, seen->at));
    if (change->place != NOWHERE)
        text_append(deed, DEED_SIZE, " to %s", name_of(setting, DOMAIN_PLACE, change->place));
}

static void describe(const struct table *table, side_id by, const void *terms, char deed[DEED_SIZE])
{
    (void)by;
    const struct adjustment *change = terms;
    const struct game *game = table->setting->game;
    if (change->kind == ADJUST_DATA)
        text_format(deed, DEED_SIZE, "adopt the server's present game data (%s)",
                    table->company->newer_data);
    else if (change->kind == ADJUST_TRACK)
        text_format(deed, DEED_SIZE, "set %s to %d", game->adjuster->tracks[change->track].title,
                    change->value);
    else if (change->kind == ADJUST_CONTROL)
        text_format(deed, DEED_SIZE, "give %s to %s",
                    name_of(table->setting, DOMAIN_PLACE, change->place),
                    side_title(game, change->side));
    else
        describe_piece(table, change, deed);
}

static bool leaves_sound(struct action *action, const struct adjustment *change,
                         struct verdict *why)
{
    const struct game *game = action->setting->game;
    struct header *header = action->state;
    if (standing_draw_offer(header) == NO_SIDE) /* an earlier turn must not revive a lapsed one */
        header->draw_offered_by = NO_SIDE;
    if (change->kind == ADJUST_TRACK)
        ((int16_t *)action->state)[game->adjuster->tracks[change->track].offset / sizeof(int16_t)] =
            change->value;
    game->adjuster->apply(action, change);
    return game->is_sound(action->setting, action->state, why);
}

/* The true state's fault may name a hidden piece, so the public's own position is asked instead. */
static bool explain(const struct table *table, const struct adjustment *change, struct verdict *why)
{
    struct dice no_dice = { 0 };
    struct action rehearsal = { table->setting, table_supposed(table, AUDIENCE_PUBLIC), NO_SIDE,
                                .dice = &no_dice };
    if (!table->setting->game->is_sound(table->setting, rehearsal.state, NULL) ||
        leaves_sound(&rehearsal, change, why))
        verdict_set(why, NULL, "something that is not in plain sight stands in the way");
    action_release(&rehearsal);
    free(rehearsal.state);
    return false;
}

static bool enact(struct table *table, struct draft *draft, side_id by, const void *terms,
                  struct verdict *why)
{
    const struct adjustment *change = terms;
    struct action *action = &draft->action;
    if (change->kind == ADJUST_DATA) {
        draft_note(draft, "adopt", json_true());
        return true;
    }
    char deed[DEED_SIZE];
    size_t told = action->event_count;
    describe(table, by, terms, deed);
    event_locate(tell(action, EVERYONE, "adjust", NULL, "Done by agreement: %s.", deed),
                 change->piece, change->place);
    if (!leaves_sound(action, change, NULL)) {
        memcpy(table->state, draft->before, table->setting->game->layout->size);
        action->event_count = told;
        action->reveals = true; /* that something is there */
        return explain(table, change, why);
    }
    action->final = true;
    draft->marked = by;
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
