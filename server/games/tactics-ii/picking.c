/* picking.c: what the orders of Tactics II share in reading their units and squares. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

static void hint_unit(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    const struct survey *survey = context;
    const struct world *world = survey->p.world;
    const struct unit *u = &survey->p.state->units[unit];
    text_format(hint, HINT_SIZE, "%s %s, at %s", world->counters[unit].name,
                world->kinds[kind_of(world, unit)].face, place_or_sea(world, u->at));
}

static void hint_square(const void *context, place_id place, char hint[HINT_SIZE])
{
    const struct survey *survey = context;
    const struct ground *ground = &survey->p.world->ground[place];
    if (ground->city != NO_CITY)
        text_format(hint, HINT_SIZE, "%s", survey->p.world->cities[ground->city].name);
}

static bool is_friend(const void *context, piece_id unit)
{
    const struct survey *survey = context;
    return side_of(survey->p.world, unit) == survey->side;
}

static bool is_enemy(const void *context, piece_id unit)
{
    return !is_friend(context, unit);
}

bool t2_take_unit(struct reader *reader, const void *context, candidate_test *test, piece_id *out)
{
    return take_piece(reader, &(struct choice){ "a unit", test, context, hint_unit, is_friend },
                      out);
}

bool t2_take_enemy(struct reader *reader, const void *context, candidate_test *test, piece_id *out)
{
    return take_piece(reader,
                      &(struct choice){ "an enemy unit", test, context, hint_unit, is_enemy }, out);
}

bool t2_take_square(struct reader *reader, const void *context, candidate_test *test, place_id *out)
{
    return take_place(reader, &(struct choice){ "a square", test, context, hint_square }, out);
}

bool t2_read_unit_order(struct reader *reader, const struct scene *known, enum sight sight,
                        candidate_test *unit_test, candidate_test *square_test,
                        struct unit_order *out)
{
    struct selection selection;
    t2_survey(&selection.survey, position_in(known), known->side, sight);
    if (!t2_take_unit(reader, &selection, unit_test, &out->unit))
        return false;
    selection.unit = out->unit;
    return t2_take_square(reader, &selection, square_test, &out->place) && at_end(reader);
}

bool t2_is_own(const struct survey *survey, piece_id unit, struct verdict *why)
{
    const struct world *world = survey->p.world;
    if (survey->p.state->units[unit].prisoner) {
        if (side_of(world, unit) == survey->side)
            return refuse(why, "T41", "%s is a prisoner of the enemy.", unit_name(world, unit));
        return may_speak_for_side(survey->p.authority, "handles prisoners", why);
    }
    if (side_of(world, unit) != survey->side)
        return refuse(why, "1.V", "%s belongs to %s.", unit_name(world, unit),
                      army_name(world, side_of(world, unit)));
    return t2_is_alive(survey->p, unit) ||
           refuse(why, "1.IX", "%s is out of the game.", unit_name(world, unit));
}

bool t2_can_act(const struct survey *survey, piece_id unit, struct verdict *why)
{
    return t2_is_own(survey, unit, why) &&
           (!survey->p.state->units[unit].stopped ||
            refuse(why, "T12", "The move of %s is ended for this turn.",
                   unit_name(survey->p.world, unit)));
}

bool t2_is_fit(struct position p, piece_id unit, const char *deed, struct verdict *why)
{
    const struct unit *u = &p.state->units[unit];
    return is_fit(u) ||
           refuse(why, u->prisoner ? "T41" : "T43", "%s is %s, and cannot %s.",
                  unit_name(p.world, unit), u->prisoner ? "a prisoner" : "unfit", deed);
}

bool t2_has_square(const struct selection *selection, piece_id unit, candidate_test *square_test)
{
    struct selection trial = *selection;
    trial.unit = unit;
    for (place_id place = 0; place < SQUARES; place++)
        if (square_test(&trial, place, NULL))
            return true;
    return false;
}

void t2_append_units(char *text, size_t size, const struct world *world, const piece_id *units,
                     size_t count)
{
    for (size_t i = 0; i < count; i++)
        text_append(text, size, "%s%s", i ? ", " : "", unit_name(world, units[i]));
}

void t2_list_add(struct unit_list *list, const struct world *world, piece_id unit)
{
    text_append(list->names, sizeof list->names, "%s%s", list->count ? ", " : "",
                unit_name(world, unit));
    list->units[list->count++] = unit;
}

bool t2_list_has(const struct unit_list *list, piece_id unit)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->units[i] == unit)
            return true;
    return false;
}
