#include "engine/authority.h"

#include "common/text.h"
#include "engine/game.h"
#include "engine/words.h"

static const char *command_rule(const struct authority *authority)
{
    const struct game *game = authority->setting->game;
    return game->command_rule ? game->command_rule : game->sequence_rule;
}

static const char *holder_name(const struct authority *authority, formation_id formation)
{
    const struct seat *seat =
        authority->company
            ? seat_holding(authority->company, authority->setting, &authority->chain, formation)
            : NULL;
    return seat ? seat->name : "another player";
}

static const char *commander_name(const struct authority *authority)
{
    return holder_name(authority, (formation_id)authority->side);
}

bool may_command(const struct authority *authority, piece_id piece, struct verdict *why)
{
    if (!authority || piece_side(authority->setting, piece) != authority->side)
        return true;
    const struct setting *setting = authority->setting;
    formation_id formation = authority->chain.assigned[piece];
    return has_formation(authority->held, formation) ||
           forbid(why, command_rule(authority), "%s is not yours to order: %s commands it (%s).",
                  name_of(setting, DOMAIN_PIECE, piece), holder_name(authority, formation),
                  setting->formations.items[formation].title);
}

bool may_speak_for_side(const struct authority *authority, const char *deed, struct verdict *why)
{
    return !authority || authority->is_commander ||
           forbid(why, command_rule(authority), "Only the commander, %s, %s.",
                  commander_name(authority), deed);
}

formation_id formation_of(const struct setting *setting, const struct authority *authority,
                          piece_id piece)
{
    return (authority ? &authority->chain : &setting->formations.chain)->assigned[piece];
}

/* The formations that have a piece concerned in the decision. */
static formation_set concerned(const struct scene *known, const struct decision *decision,
                               const struct chain *chain)
{
    const struct setting *setting = known->setting;
    const struct scene whole_side = { setting, known->state, known->side };
    formation_set set = 0;
    for (piece_id piece = 0; piece < setting->names[DOMAIN_PIECE].count; piece++)
        if (piece_side(setting, piece) == known->side &&
            !has_formation(set, chain->assigned[piece]) &&
            (!decision->concerns || decision->concerns(&whole_side, piece)))
            set |= only_formation(chain->assigned[piece]);
    return set;
}

enum remit authority_remit(const struct scene *known, const struct decision *decision)
{
    const struct authority *authority = known->authority;
    if (!authority || authority->is_commander)
        return REMIT_EVERYTHING;
    if (decision->address == TO_COMMANDER || authority->is_ready)
        return REMIT_NOTHING;
    formation_set set = concerned(known, decision, &authority->chain);
    if (!(set & authority->held) || (decision->address == TO_LOWEST && set & ~authority->held))
        return REMIT_NOTHING;
    return decision->address == TO_TEAM ? REMIT_DELEGATED : REMIT_EVERYTHING;
}

/* The lowest formation that has all of these under it; the root if there are none. */
static formation_id lowest_over(const struct scene *known, const struct chain *chain,
                                formation_set set)
{
    formation_id lowest = (formation_id)known->side;
    for (formation_id each = 0; each < known->setting->formations.count; each++)
        if (has_formation(set, each))
            lowest = each;
    while (set & ~formations_under(known->setting, chain, lowest))
        lowest = chain->above[lowest];
    return lowest;
}

/* The formations whose holders are asked. */
static formation_set addressed(const struct scene *known, const struct decision *decision,
                               const struct chain *chain)
{
    formation_set set = decision->address == TO_COMMANDER ? 0 : concerned(known, decision, chain);
    if (!set || decision->address == TO_LOWEST)
        return only_formation(lowest_over(known, chain, set));
    if (decision->address == TO_EACH)
        return set;
    formation_set with_superiors = 0;
    for (formation_id each = 0; each < known->setting->formations.count; each++)
        if (has_formation(set, each))
            for (formation_id up = each; up != NO_FORMATION; up = chain->above[up])
                with_superiors |= only_formation(up);
    return with_superiors;
}

seat_set seats_addressed(const struct scene *known, const struct decision *decision,
                         const struct company *company, const struct chain *chain)
{
    size_t players = company_count_players(company, known->side);
    const struct seat *commander = seat_in_role(company, known->side, ROLE_COMMANDER);
    if (commander && players == 1) /* he has every question, whatever it concerns */
        return (seat_set)1 << (commander - company->seats);
    formation_set set = addressed(known, decision, chain);
    seat_set seats = 0;
    for (formation_id each = 0; each < known->setting->formations.count; each++) {
        const struct seat *seat =
            has_formation(set, each) ? seat_holding(company, known->setting, chain, each) : NULL;
        if (seat)
            seats |= (seat_set)1 << (seat - company->seats);
    }
    return seats;
}

static void name_addressed(const struct scene *known, const struct decision *decision,
                           char names[PROMPT_SIZE])
{
    const struct company *company = known->authority->company;
    seat_set seats =
        company ? seats_addressed(known, decision, company, &known->authority->chain) : 0;
    text_format(names, PROMPT_SIZE, "%s", seats ? "" : "another player");
    for (size_t i = 0; seats && i < company->seat_count; i++)
        if (seats >> i & 1)
            text_append(names, PROMPT_SIZE, "%s%s", *names ? ", " : "", company->seats[i].name);
}

static bool forbid_verb(const struct scene *known, const struct decision *decision,
                        const char *word, struct verdict *why)
{
    const struct authority *authority = known->authority;
    const char *rule = command_rule(authority);
    if (authority->is_relieved)
        return forbid(why, rule, "%s is acting for you: take command back before you give orders.",
                      commander_name(authority));
    if (!authority->held)
        return forbid(why, rule, "A staff officer advises, and gives no orders: %s commands.",
                      commander_name(authority));
    if (decision && authority->is_ready)
        return forbid(why, rule, "You have reported ready; 'resume' takes that back.");
    if (decision && authority_remit(known, decision) == REMIT_NOTHING) {
        char names[PROMPT_SIZE];
        name_addressed(known, decision, names);
        return forbid(why, rule, "This question is not yours to answer: it is put to %s.", names);
    }
    return forbid(why, rule, "Only the commander, %s, may say '%s'.%s", commander_name(authority),
                  word, decision ? " When you have finished, say 'ready'." : "");
}

static bool names_anothers_piece(const struct authority *authority, const struct words *order,
                                 struct verdict *whose)
{
    const struct names *pieces = &authority->setting->names[DOMAIN_PIECE];
    for (size_t i = 1; i < order->count; i++)
        for (size_t nth = 0; names_meaning(pieces, order->word[i], nth) != NO_NAME; nth++)
            if (!may_command(authority, names_meaning(pieces, order->word[i], nth), whose))
                return true;
    return false;
}

bool forbid_order(const struct scene *known, const struct decision *decision,
                  const struct words *order, struct verdict *why)
{
    struct verdict whose;
    forbid_verb(known, decision, order->count ? order->word[0] : "", why);
    if (why && names_anothers_piece(known->authority, order, &whose))
        text_append(why->message, sizeof why->message, " %s", whose.message);
    return false;
}
