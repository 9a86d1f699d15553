/* victory.c: the British breakout (3.2, C2) and the count of victory areas (3.22, C3). */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"

enum { CAVALRY_TO_BREAK_OUT = 3 };

int rtc_victory_areas(struct position p, side_id side)
{
    int count = 0;
    RTC_EACH_AREA (p.world, area)
        count += p.world->areas[area].victory && controller(p, area) == side;
    return count;
}

bool rtc_has_broken_out(struct position p)
{
    bool holds_one = false;
    int cavalry = 0;
    RTC_EACH_UNIT (p.world, unit) {
        place_id area = area_of(p, unit);
        if (side_of(p.world, unit) != BRITISH || area == NOWHERE || !p.world->areas[area].breakout)
            continue;
        cavalry += is_kind(p.world, unit, CAVALRY);
        holds_one |= !rtc_units_in(p, GERMAN, area).count;
    }
    return holds_one && cavalry >= CAVALRY_TO_BREAK_OUT;
}

bool rtc_is_over(const struct scene *known, struct result *result)
{
    struct position p = position_in(known);
    if (p.state->phase != ENDED)
        return false;
    int british = rtc_victory_areas(p, BRITISH);
    int german = rtc_victory_areas(p, GERMAN);
    int need = p.world->british_need;
    if (rtc_has_broken_out(p)) {
        *result = (struct result){ BRITISH, "The British cavalry has broken out (3.2)" };
    } else if (need) {
        result->winner = british >= need ? BRITISH : GERMAN;
        text_format(result->why, sizeof result->why,
                    "Britain controls %d victory area%s, and needed %d", british, plural(british),
                    need);
    } else {
        result->winner = (side_id)(british == german ? NO_SIDE : british < german);
        text_format(result->why, sizeof result->why,
                    "Britain controls %d victory area%s, and Germany %d (3.22)", british,
                    plural(british), german);
    }
    return true;
}
