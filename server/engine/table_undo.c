/* table_undo.c: whether a player may take back his last order. Team-mates' later orders may stand
 * on it without touching its fields, as when one marches over the square that it left. So they are
 * played again without it, on what the side knows, and must come out the same. */
#include "engine/table_inner.h"

#include "engine/fields.h"

#include <stdlib.h>
#include <string.h>

struct rehearsal {
    const struct table *table;
    side_id side;
    const struct undo_stack *stack;
    void *state;
};

static const char *text_of(const struct rehearsal *r, size_t entry, const char *key)
{
    return json_string_value(undo_part(r->stack, entry, key));
}

static void wind(const struct rehearsal *r, void *state, size_t entry, enum delta_end end)
{
    state_apply(r->table->setting, state, undo_part(r->stack, entry, "delta"), end, NULL);
}

/* Whether the state has the entry's fields as they were at that end of it. */
static bool stands_at(const struct rehearsal *r, size_t entry, enum delta_end end)
{
    const struct setting *setting = r->table->setting;
    void *wound = state_copy(setting, r->state);
    wind(r, wound, entry, end);
    bool same = memcmp(wound, r->state, setting->game->layout->size) == 0;
    free(wound);
    return same;
}

static bool carries_out_quietly(const struct rehearsal *r, void *state, const struct desk *desk,
                                const struct order *order)
{
    struct dice dice = { 0 };
    struct papers papers[SIDE_COUNT];
    memcpy(papers, r->table->papers, sizeof papers);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_incref(papers[side].pages);
    struct action action = { r->table->setting, state, .papers = papers, .dice = &dice };
    order_carry_out(&action, desk, order);
    action_release(&action);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_decref(papers[side].pages);
    return !action.final && !action.reveals;
}

/* A desk at the rehearsal's present state, for one who has not reported ready. */
static void open_desk(const struct rehearsal *r, const char *player, struct workplace *place)
{
    const struct setting *setting = r->table->setting;
    table_authority(r->table, (struct sender){ r->side, player }, &place->authority);
    place->authority.is_ready = false;
    place->desk = (struct desk){ .known = { setting, r->state, r->side, &place->authority } };
    place->desk.decision = setting->game->asked(&place->desk.known);
}

static bool plays_the_same(const struct rehearsal *r, size_t entry, const char *player)
{
    const struct setting *setting = r->table->setting;
    struct workplace place;
    struct order order;
    open_desk(r, player, &place);
    void *played = state_copy(setting, r->state);
    void *expected = state_copy(setting, r->state);
    wind(r, expected, entry, DELTA_NEW);
    bool same = order_read(&place.desk, text_of(r, entry, "order"), &order, NULL) &&
                carries_out_quietly(r, played, &place.desk, &order) &&
                memcmp(expected, played, setting->game->layout->size) == 0;
    free(played);
    free(expected);
    return same;
}

/* Its sender may since have lost the pieces or his seat; the commander never has. */
static bool stands_alone(const struct rehearsal *r, size_t entry)
{
    return stands_at(r, entry, DELTA_OLD) &&
           (plays_the_same(r, entry, text_of(r, entry, "by")) || plays_the_same(r, entry, NULL));
}

/* Winds back to just before the entry. False if anything but the stack's own orders has changed
 * what these entries changed. */
static bool unwinds(const struct rehearsal *r, size_t entry)
{
    for (size_t later = undo_depth(r->stack); later >= entry; later--) {
        if (!stands_at(r, later, DELTA_NEW))
            return false;
        wind(r, r->state, later, DELTA_OLD);
    }
    return true;
}

/* These two begin from just before the entry. */

/* He may have changed seats, or lost the pieces to another formation, since he gave it. */
static bool is_still_his(const struct rehearsal *r, size_t entry, struct sender sender)
{
    struct workplace place;
    struct order order;
    struct verdict why = { 0 };
    open_desk(r, sender.name, &place);
    return place.authority.is_commander ||
           order_read(&place.desk, text_of(r, entry, "order"), &order, &why) || !why.forbidden;
}

/* The first later entry that depends on this one, or 0. */
static size_t first_dependent(const struct rehearsal *r, size_t entry)
{
    for (size_t later = entry + 1; later <= undo_depth(r->stack); later++) {
        if (!stands_alone(r, later))
            return later;
        wind(r, r->state, later, DELTA_NEW);
    }
    return 0;
}

size_t table_undoable_entry(const struct table *table, struct sender sender, const void *known,
                            struct verdict *why)
{
    struct rehearsal r = { table, sender.side, &table->undo[sender.side] };
    size_t entry = undo_depth(r.stack);
    while (entry && strcmp(text_of(&r, entry, "by"), sender_name(table, sender)) != 0)
        entry--;
    if (!entry)
        return 0;
    r.state = state_copy(table->setting, known);
    bool clean = unwinds(&r, entry);
    if (clean && !is_still_his(&r, entry, sender))
        clean = forbid(why, table->setting->game->undo_rule,
                       "'%s' is no longer yours to take back: another player commands there.",
                       text_of(&r, entry, "order"));
    size_t dependent = clean ? first_dependent(&r, entry) : 0;
    free(r.state);
    if (dependent)
        (void)refuse(why, table->setting->game->undo_rule,
                     "'%s' cannot be taken back: %s's later '%s' depends on it.",
                     text_of(&r, entry, "order"), text_of(&r, dependent, "by"),
                     text_of(&r, dependent, "order"));
    return clean && !dependent ? entry : 0;
}
