/* staff_appraisal.c: the staff's judgement: who is strong where, how much to risk, and what a city
 * or a battle is worth. */
#include "games/tactics-ii/staff.h"

/* In squares. The first is a turn's march across country, with a stretch of road. */
enum { INFLUENCE_RANGE = 9, SUPPORT_RANGE = 4 };
enum { MOST_MENACE = 6 }; /* more can seldom be brought against one square */

/* What its own losses weigh, in percent. */
enum { PRUDENT = 100, PRESSING = 75, BOLD = 55, DESPERATE = 25 };
enum { ROUT_PERCENT = 150 }; /* a lost attack also leaves a hole in the line */
enum { PATIENT_TURNS = 12 }; /* with no limit, it grows bolder every so many turns */

enum {
    COUNTED_CITY_WORTH = 120, /* where a turn limit will count it */
    DECISIVE_CITY_WORTH = 8 * FACTOR_WORTH,
    HEADQUARTERS_WORTH = 70, /* it is a garrison, but victory does not count it */
    RETREAT_WORTH = 8,
    GUARD_WORTH = 40, /* his prisoners may go free */
};

/* The pressures are sums of boxes. Each box is noted at its corners, and one sweep fills them in.
 */
struct corners {
    struct pressure at[ROWS + 1][COLUMNS + 1];
};

static void add_pressure(struct pressure *total, struct pressure more, int times)
{
    total->own = (int16_t)(total->own + times * more.own);
    total->enemy = (int16_t)(total->enemy + times * more.enemy);
    total->support = (int16_t)(total->support + times * more.support);
    total->menace = (int16_t)(total->menace + times * more.menace);
}

static void add_box(struct corners *corners, struct square centre, int radius,
                    struct pressure amount)
{
    int top = larger_of(centre.row - 1 - radius, 0);
    int left = larger_of(centre.column - 1 - radius, 0);
    int bottom = smaller_of(centre.row + radius, ROWS);
    int right = smaller_of(centre.column + radius, COLUMNS);
    add_pressure(&corners->at[top][left], amount, 1);
    add_pressure(&corners->at[top][right], amount, -1);
    add_pressure(&corners->at[bottom][left], amount, -1);
    add_pressure(&corners->at[bottom][right], amount, 1);
}

static void fill_boxes(struct pressure *restrict map, const struct corners *restrict corners)
{
    for (int row = 0; row < ROWS; row++) {
        struct pressure *line = &map[(size_t)row * COLUMNS];
        const struct pressure *above = row ? line - COLUMNS : line;
        struct pressure run = { 0 };
        for (int column = 0; column < COLUMNS; column++) {
            struct pressure total = above[column];
            add_pressure(&run, corners->at[row][column], 1);
            add_pressure(&total, run, 1);
            line[column] = total;
        }
    }
}

/* What a combat factor counts for at a distance, fading to nothing at the range. */
static int faded(int range, int distance)
{
    return larger_of(range - distance, 0);
}

static void note_division(struct corners *corners, const struct appraisal *a, piece_id unit,
                          place_id place)
{
    const struct world *world = a->p.world;
    struct square centre = square_of(place);
    int16_t factor = (int16_t)factor_of(world, unit);
    bool own = side_of(world, unit) == a->side;
    /* Half by road and half across country. */
    int stride = 2 * world->kinds[kind_of(world, unit)].allowance + 1;
    struct pressure far = { (int16_t)(own * factor), (int16_t)(!own * factor) };
    struct pressure near = { far.own, far.enemy, far.own };
    for (int radius = 0; radius < INFLUENCE_RANGE; radius++)
        add_box(corners, centre, radius, radius < SUPPORT_RANGE ? near : far);
    if (!own)
        add_box(corners, centre, kind_of(world, unit) == PARACHUTE ? COLUMNS : stride,
                (struct pressure){ .menace = factor });
}

/* A hidden enemy is taken to keep company with the division now nearest to where he vanished. */
static place_id guess_place(const struct appraisal *a, piece_id hidden)
{
    place_id vanished_at = a->p.state->units[hidden].vanished_at;
    place_id guess = vanished_at;
    int least = COLUMNS;
    for (piece_id unit = 0; vanished_at != NOWHERE && unit < a->p.world->unit_count; unit++) {
        if (!is_quarry(a, unit) || !is_division(a->p.world, unit))
            continue;
        int distance = distance_between(vanished_at, place_of(a, unit));
        if (distance < least) {
            least = distance;
            guess = place_of(a, unit);
        }
    }
    return guess;
}

static void count_units(struct appraisal *a)
{
    struct corners corners = { 0 };
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        const struct unit *u = &a->p.state->units[unit];
        place_id place = u->at;
        if (u->guard != NO_PIECE)
            a->guarding[u->guard] = true;
        if (is_enemy_on_map(a, unit) && city_at(a, place) != NO_CITY)
            a->enemies_in[city_at(a, place)]++;
        if (u->hidden && side_of(a->p.world, unit) != a->side)
            place = guess_place(a, unit);
        if (place != NOWHERE && is_fit(u) && is_division(a->p.world, unit))
            note_division(&corners, a, unit, place);
    }
    fill_boxes(a->pressure, &corners);
}

static int choose_caution(const struct appraisal *a, int own_factors, int enemy_factors)
{
    int city_lead = t2_cities_taken(a->p, a->side) - t2_cities_taken(a->p, other_side(a->side));
    bool ahead = city_lead ? city_lead > 0 : own_factors > enemy_factors;
    int impatience = a->p.world->last_turn ? 0 : (a->p.state->header.turn - 1) / PATIENT_TURNS;
    if ((!ahead && a->turns_left == 1) || (own_factors > enemy_factors && impatience > 2))
        return DESPERATE;
    if ((!ahead && a->turns_left == 2) || own_factors >= 2 * enemy_factors || impatience > 1)
        return BOLD;
    if ((!ahead && a->turns_left <= 4) || a->dominant || impatience)
        return PRESSING;
    return PRUDENT;
}

void t2_appraise(struct appraisal *a, const struct scene *known)
{
    struct position p = position_in(known);
    int own_factors = t2_factors_left(p, known->side);
    int enemy_factors = t2_factors_left(p, other_side(known->side));
    *a = (struct appraisal){
        .p = p,
        .maps = t2_staff_maps(known->setting->data),
        .leaning = known->leaning,
        .side = known->side,
        .dominant = 2 * own_factors >= 3 * enemy_factors,
        .turns_left =
            p.world->last_turn ? p.world->last_turn - p.state->header.turn + 1 : INT16_MAX,
    };
    a->caution = choose_caution(a, own_factors, enemy_factors);
    t2_survey(&a->survey, p, a->side, WITH_OWN_HIDDEN);
    count_units(a);
    t2_find_ports(a);
    t2_assign_posts(a);
}

/* Its home side has lost every other. */
static bool is_last_city(const struct appraisal *a, int city)
{
    side_id home = a->p.world->cities[city].home;
    for (int other = 0; other < a->p.world->city_count; other++)
        if (other != city && a->p.world->cities[other].home == home &&
            a->p.state->cities[other].owner == home)
            return false;
    return true;
}

int t2_city_stake(const struct appraisal *a, int city)
{
    side_id invader = other_side(a->p.world->cities[city].home);
    if (a->turns_left == 1 || a->p.state->armies[invader].checks_held)
        return DECISIVE_CITY_WORTH;
    return a->p.world->last_turn || is_last_city(a, city) ? COUNTED_CITY_WORTH : CITY_WORTH;
}

/* A pressure as it would be with the unit moved to the square, taking its own share along. */
static int with_unit_on(const struct appraisal *a, int pressure, int range, piece_id unit,
                        place_id place)
{
    int share = faded(range, distance_between(place_of(a, unit), place));
    return pressure + offensive_factor(a, unit) * (range - share);
}

int t2_peril(const struct appraisal *a, piece_id unit, place_id place)
{
    int against = heeded(a, a->pressure[place].enemy);
    return larger_of(
        against - with_unit_on(a, a->pressure[place].own, INFLUENCE_RANGE, unit, place), 0);
}

int t2_isolation(const struct appraisal *a, piece_id unit, place_id place)
{
    int wanted = smaller_of(a->pressure[place].menace, MOST_MENACE) * faded(SUPPORT_RANGE, 1);
    return larger_of(heeded(a, wanted) -
                         with_unit_on(a, a->pressure[place].support, SUPPORT_RANGE, unit, place),
                     0);
}

/* A share of the city that the defender stands in, or a little if he threatens one of ours. */
static int ground_worth(const struct appraisal *a, place_id place)
{
    int city = city_at(a, place);
    if (city != NO_CITY)
        return t2_city_stake(a, city) / a->enemies_in[city];
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = a->p.world->ground[place].next[direction];
        if (next != NOWHERE && city_at(a, next) != NO_CITY &&
            a->survey.friendly_city[city_at(a, next)])
            return CITY_WORTH / 2;
    }
    return 0;
}

void t2_add_defender(struct prospect *prospect, const struct appraisal *a,
                     const struct survey *theirs, piece_id defender)
{
    const struct world *world = a->p.world;
    place_id place = place_of(a, defender);
    prospect->defence += t2_basic_strength(a->p, defender);
    prospect->quarry += is_division(world, defender) ? factor_of(world, defender) * FACTOR_WORTH
                                                     : HEADQUARTERS_WORTH;
    prospect->quarry = (int)(leaned(a->leaning, DIAL_ATTACK, prospect->quarry) *
                             (1 + whim_for(a->leaning, defender, NOWHERE)));
    prospect->prize += turned_by(a, DIAL_PRIZE, ground_worth(a, place)) +
                       (a->guarding[defender] ? GUARD_WORTH : 0);
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = world->ground[place].next[direction];
        if (next != NOWHERE && !(theirs->threat[next] & CONTROLLED) &&
            t2_may_occupy(theirs, defender, next, NULL))
            prospect->exits |= (uint8_t)(1 << direction);
    }
}

void t2_add_attacker(struct prospect *prospect, int strength)
{
    if (!prospect->attack || strength < prospect->lightest)
        prospect->lightest = strength;
    prospect->attack += strength;
}

static int loss_worth(const struct appraisal *a, int quarters)
{
    return heeded(a, turned_by(a, DIAL_CAUTION, quarters * FACTOR_WORTH / QUARTERS));
}

static int exchange_worth(const struct appraisal *a, const struct prospect *prospect)
{
    if (prospect->attack < prospect->defence)
        return prospect->quarry * prospect->attack / prospect->defence -
               loss_worth(a, prospect->attack);
    int lost = larger_of(prospect->lightest, prospect->defence);
    return prospect->quarry + (lost < prospect->attack ? prospect->prize : 0) - loss_worth(a, lost);
}

int t2_prospect_worth(const struct appraisal *a, const struct prospect *prospect)
{
    if (!prospect->attack)
        return 0;
    const int worths[OUTCOMES] = {
        [ATTACKER_ELIMINATED] = -loss_worth(a, prospect->attack) * ROUT_PERCENT / 100,
        [ATTACKER_BACK] = -RETREAT_WORTH,
        [EXCHANGE] = exchange_worth(a, prospect),
        [DEFENDER_BACK] = prospect->prize + (prospect->exits ? RETREAT_WORTH : prospect->quarry),
        [DEFENDER_ELIMINATED] = prospect->prize + prospect->quarry,
    };
    struct odds odds = t2_odds_between(prospect->attack, prospect->defence);
    int total = 0;
    for (int face = 0; face < DIE_FACES; face++)
        total += worths[a->p.world->results[face][odds.worse_column]] +
                 worths[a->p.world->results[face][odds.better_column]];
    return total / (2 * DIE_FACES);
}
