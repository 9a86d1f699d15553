/* units.c: the checks on a unit, and the changes to units and control, that several rules share. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"

bool rtc_is_own(struct position p, side_id side, piece_id unit, const char *rule,
                struct verdict *why)
{
    static const char *const absences[] = {
        [PRESENT] = "is not in play",      [DUE] = "has not arrived",
        [ELIMINATED] = "is eliminated",    [BROKEN_DOWN] = "has broken down",
        [CANCELLED] = "will never arrive",
    };
    if (side_of(p.world, unit) != side)
        return refuse(why, rule, "%s is the enemy's.", unit_id(p.world, unit));
    return area_of(p, unit) != NOWHERE || refuse(why, rule, "%s %s.", unit_id(p.world, unit),
                                                 absences[p.state->units[unit].absence]);
}

bool rtc_may_fire(const struct survey *survey, side_id side, piece_id gun, const char *rule,
                  struct verdict *why)
{
    struct position p = survey->p;
    const char *id = unit_id(p.world, gun);
    if (!rtc_is_own(p, side, gun, rule, why))
        return false;
    if (!is_gun(p.world, gun))
        return refuse(why, rule, "%s is not artillery.", id);
    if (p.state->units[gun].no_ammo)
        return refuse(why, "7.8", "%s is out of ammunition.", id);
    if (!is_fresh(p, gun))
        return refuse(why, rule, "%s is spent, and only a fresh gun fires.", id);
    return !is_contested(survey, area_of(p, gun)) ||
           refuse(why, "7.41", "%s cannot fire while the enemy is in its area.", id);
}

bool rtc_reaches(struct position p, piece_id gun, place_id area, struct verdict *why)
{
    return is_in_range(p.world, gun, area_of(p, gun), area) ||
           refuse(why, "7.31", "%s is %d areas from %s, whose range is %d.",
                  area_title(p.world, area), p.world->distance[area_of(p, gun)][area],
                  unit_id(p.world, gun), rating_of(p.world, gun)->range);
}

bool rtc_is_fresh_gun(const struct scene *known, piece_id unit)
{
    return is_gun(known->setting->data, unit) && is_fresh(position_in(known), unit);
}

void rtc_unit_hint(struct position p, piece_id unit, char hint[HINT_SIZE])
{
    const struct unit *u = &p.state->units[unit];
    text_format(hint, HINT_SIZE, "%s, %s%s", p.world->counters[unit].name,
                rating_of(p.world, unit)->face, u->spent ? ", spent" : "");
    if (u->at != NOWHERE)
        text_append(hint, HINT_SIZE, ", in %s", area_id(p.world, u->at));
}

void rtc_area_hint(const struct survey *survey, side_id side, place_id area, char hint[HINT_SIZE])
{
    const struct area *ground = &survey->p.world->areas[area];
    int enemies = survey->units[other_side(side)][area];
    text_format(hint, HINT_SIZE, "%s, TEM %d", ground->name, ground->tem);
    if (enemies)
        text_append(hint, HINT_SIZE, ", %d enemy (%d fresh)", enemies,
                    survey->fresh[other_side(side)][area]);
}

int rtc_roll(struct play play, side_id side, int dice)
{
    int total = 0;
    while (dice--)
        total += roll_for(play.action, side, WANTS_HIGH);
    return total;
}

void rtc_spend(struct play play, piece_id unit)
{
    struct unit *u = &play.state->units[unit];
    u->spent = true;
    u->used = u->overrun = 0;
}

void rtc_remove(struct play play, piece_id unit, enum absence absence)
{
    play.state->units[unit] = (struct unit){ .at = NOWHERE, .absence = (int16_t)absence };
}

void rtc_eliminate(struct play play, const struct group *group, const char *rule, const char *cause)
{
    event_locate(tell(play.action, EVERYONE, "eliminated", rule, "%s %s eliminated%s.",
                      rtc_names(play.world, group).text, group->count == 1 ? "is" : "are", cause),
                 group->units[0], play.state->units[group->units[0]].at);
    for (size_t i = 0; i < group->count; i++)
        rtc_remove(play, group->units[i], ELIMINATED);
}

void rtc_take_area(struct play play, side_id side, place_id area)
{
    if (play.state->areas[area].control == side)
        return;
    play.state->areas[area].control = side;
    event_locate(tell(play.action, EVERYONE, "control", "C1", "%s takes %s%s.",
                      army_name(play.world, side), area_title(play.world, area),
                      play.world->areas[area].victory ? ", a victory area" : ""),
                 NO_PIECE, area);
}

void rtc_settle_control(struct play play)
{
    struct survey survey;
    rtc_survey(&survey, position_of(play));
    RTC_EACH_AREA (play.world, area)
        rtc_take_area(play, rtc_due_controller(&survey, area), area);
}
