/* command.c: whose units a question concerns (T39), and the corps headquarters' tether (T40). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

enum { TETHER = 5 }; /* squares (1.XII) */

bool t2_is_in_play(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return t2_is_alive(p, unit) && !p.state->units[unit].prisoner;
}

bool t2_is_in_this_battle(const struct scene *known, piece_id unit)
{
    const struct state *state = known->state;
    return state->units[unit].battle == state->battle && is_on_map(&state->units[unit]);
}

bool t2_explain_straying(struct position p, piece_id unit, char text[PROMPT_SIZE])
{
    const struct setting *setting = p.world->setting;
    const struct counter *counter = &p.world->counters[unit];
    const struct unit *units = p.state->units;
    if (counter->echelon != CORPS || !is_on_map(&units[unit]) || units[unit].prisoner)
        return false;
    formation_id corps = formation_named(setting, counter->side, counter->formation);
    int ashore = 0;
    int far = 0;
    for (piece_id other = 0; other < p.world->unit_count; other++) {
        if (formation_of(setting, p.authority, other) != corps || !is_division(p.world, other) ||
            !is_on_map(&units[other]) || units[other].prisoner)
            continue;
        ashore++;
        far += distance_between(units[other].at, units[unit].at) > TETHER;
    }
    text_format(text, PROMPT_SIZE,
                "%s is over %d squares from %d of its corps' %d divisions on land. There is no "
                "penalty.",
                unit_name(p.world, unit), TETHER, far, ashore);
    return 2 * far > ashore;
}
