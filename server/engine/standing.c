#include "engine/standing.h"

#include "common/text.h"
#include "engine/action.h"
#include "engine/reader.h"

#include <stdalign.h>
#include <string.h>

/* The key of the order that stands for every piece without one of its own. */
#define WHOLE_SIDE "all"

enum { MOST_NAMED = 24 };

const struct standing plain_standing = { 0 };
const struct standing phase_standing = { .own_phase = true };

struct instruction {
    const struct decision *decision; /* NULL for all of them */
    size_t count;
    piece_id pieces[MOST_NAMED];
    size_t first_word; /* of the policy */
};

struct instructing {
    const struct scene *known;
    const struct instruction *so_far;
};

static bool read_stance(struct reader *reader, const struct scene *known,
                        const struct decision *decision, void *policy, enum stance *out)
{
    const struct standing *standing = decision ? decision->standing : &plain_standing;
    if (take_keyword(reader, "ask", "ask me each time"))
        *out = STANCE_ASK;
    else if (take_keyword(reader, "auto",
                          decision ? decision->by_default : "give the defaults for me"))
        *out = STANCE_AUTO;
    else
        *out = STANCE_POLICY;
    if (*out != STANCE_POLICY)
        return at_end(reader);
    return standing->read && standing->read(reader, known, policy);
}

/* NULL if neither the piece nor the side has any. */
static const char *words_for(const struct scene *known, const struct decision *decision,
                             piece_id piece)
{
    const json_t *kept =
        json_object_get(known->authority ? known->authority->standing : NULL, decision->name);
    const json_t *own = piece == NO_PIECE
                            ? NULL
                            : json_object_get(kept, name_of(known->setting, DOMAIN_PIECE, piece));
    return json_string_value(own ? own : json_object_get(kept, WHOLE_SIDE));
}

enum stance standing_for(const struct scene *known, const struct decision *decision, piece_id piece,
                         void *policy, size_t size)
{
    const char *text = words_for(known, decision, piece);
    struct words words;
    if (!text || !words_split(text, &words))
        return STANCE_ASK;
    alignas(max_align_t) unsigned char parsed[PARSED_ORDER_SIZE] = { 0 };
    struct reader reader = { known->setting, &words, .side = known->side };
    enum stance stance;
    if (!read_stance(&reader, known, decision, parsed, &stance))
        return STANCE_ASK;
    if (stance == STANCE_POLICY && size)
        memcpy(policy, parsed, size);
    return stance;
}

bool standing_answer(const struct scene *known, const struct decision *decision,
                     char order[ORDER_SIZE])
{
    if (!decision->standing || !json_object_get(known->authority->standing, decision->name))
        return false;
    if (decision->standing->answer)
        return decision->standing->answer(known, order);
    if (standing_for(known, decision, NO_PIECE, NULL, 0) != STANCE_AUTO)
        return false;
    decision->standing_order(known, order);
    return true;
}

void standing_consult(struct action *action, const struct decision *decision)
{
    struct papers *papers = &action->papers[action->side];
    if (!papers_entry(papers, PAGE_STANDING, decision->name))
        papers_write(papers, PAGE_STANDING, decision->name, json_pack("{s:s}", WHOLE_SIDE, "ask"));
}

/* The log. */

static bool takes_own(const struct scene *known, const struct decision *decision, piece_id piece)
{
    const struct standing *standing = decision->standing;
    return standing->by_piece && piece_side(known->setting, piece) == known->side &&
           (!standing->suits || standing->suits(known, piece));
}

static void add_ground(json_t *grounds, const char *words)
{
    if (words && strcmp(words, "ask") != 0)
        json_object_set_new(grounds, words, json_true());
}

/* The set of words in force for the pieces that the order names; or else for those concerned; or
 * else for the side. Returns a new ref. */
static json_t *grounds_for(const struct scene *known, const struct decision *decision,
                           const char *order)
{
    const struct names *pieces = &known->setting->names[DOMAIN_PIECE];
    json_t *grounds = json_object();
    struct words words;
    words_split(order, &words);
    for (size_t i = 1; i < words.count; i++) {
        piece_id piece = names_find(pieces, words.word[i]);
        if (piece != NO_PIECE && takes_own(known, decision, piece))
            add_ground(grounds, words_for(known, decision, piece));
    }
    bool by_name = json_object_size(grounds);
    for (piece_id piece = 0; !by_name && decision->address != TO_TEAM && piece < pieces->count;
         piece++)
        if (takes_own(known, decision, piece) &&
            (!decision->concerns || decision->concerns(known, piece)))
            add_ground(grounds, words_for(known, decision, piece));
    if (!json_object_size(grounds))
        add_ground(grounds, words_for(known, decision, NO_PIECE));
    return grounds;
}

void standing_tell(struct action *action, const struct scene *known,
                   const struct decision *decision, const char *order)
{
    json_t *grounds = grounds_for(known, decision, order);
    char *text = tell(action, only_side(known->side), "standing", NULL,
                      "By your standing order for '%s': %s.", decision->name, order)
                     ->text;
    const char *words;
    json_t *unused;
    json_object_foreach (grounds, words, unused)
        if (strcmp(words, "auto") == 0)
            text_append(text, MESSAGE_SIZE, " The default: %s.", decision->by_default);
        else
            text_append(text, MESSAGE_SIZE, " You ordered '%s'.", words);
    if (!json_object_size(grounds))
        text_append(text, MESSAGE_SIZE, " An earlier order of yours settled it.");
    json_decref(grounds);
}

/* Correspondence. */

static bool is_own_phase(const struct decision *decision)
{
    return decision->address == TO_TEAM || decision->standing->own_phase;
}

void standing_turn_on(struct action *action, side_id side)
{
    struct papers *papers = &action->papers[side];
    for (const struct decision *const *each = action->setting->game->decisions; *each; each++) {
        json_t *old = (json_t *)papers_entry(papers, PAGE_STANDING, (*each)->name);
        if (!(*each)->standing || is_own_phase(*each) || json_object_get(old, WHOLE_SIDE))
            continue;
        json_t *kept = old ? json_copy(old) : json_object();
        json_object_set_new(kept, WHOLE_SIDE, json_string("auto"));
        papers_write(papers, PAGE_STANDING, (*each)->name, kept);
    }
    tell(action, only_side(side), "standing", NULL,
         "In a correspondence match, standing orders answer the questions outside your own phases. "
         "'standing QUESTION ask' or 'standing all ask' has them put to you.");
}

/* The order `standing`. */

static bool may_instruct(const struct scene *known, const struct decision *decision)
{
    if (!decision->standing)
        return false;
    if (known->authority->is_commander)
        return true;
    for (piece_id piece = 0; piece < known->setting->names[DOMAIN_PIECE].count; piece++)
        if (takes_own(known, decision, piece) && may_command(known->authority, piece, NULL))
            return true;
    return false;
}

static bool may_be_instructed(const void *context, piece_id piece, struct verdict *why)
{
    const struct instructing *instructing = context;
    const struct decision *decision = instructing->so_far->decision;
    const char *name = name_of(instructing->known->setting, DOMAIN_PIECE, piece);
    for (size_t i = 0; i < instructing->so_far->count; i++)
        if (instructing->so_far->pieces[i] == piece)
            return refuse(why, decision->rule, "%s is named twice.", name);
    return takes_own(instructing->known, decision, piece) ||
           refuse(why, decision->rule, "You can give %s no standing order for '%s'.", name,
                  decision->name);
}

static void hint_at_unit(const void *context, piece_id piece, char hint[HINT_SIZE])
{
    const struct instructing *instructing = context;
    const char *words = words_for(instructing->known, instructing->so_far->decision, piece);
    text_format(hint, HINT_SIZE, "now '%s'", words ? words : "ask");
}

static bool take_subject(struct reader *reader, const struct scene *known,
                         const struct decision **out)
{
    bool any = false;
    for (const struct decision *const *each = known->setting->game->decisions; *each; each++) {
        if (!may_instruct(known, *each))
            continue;
        any = true;
        char hint[HINT_SIZE];
        const char *words = words_for(known, *each, NO_PIECE);
        text_format(hint, sizeof hint, "now '%s'; default: %s", words ? words : "ask",
                    (*each)->by_default);
        if (take_keyword(reader, (*each)->name, hint)) {
            *out = *each;
            return true;
        }
    }
    return any && take_keyword(reader, "all", "every question but your own phases");
}

static bool read_standing(struct reader *reader, const struct scene *known, void *parsed)
{
    struct instruction *order = parsed;
    const struct instructing instructing = { known, order };
    const struct choice unit = { "a unit", may_be_instructed, &instructing, hint_at_unit };
    if (!take_subject(reader, known, &order->decision))
        return false;
    const struct standing *standing = order->decision ? order->decision->standing : &plain_standing;
    while (standing->by_piece && order->count < MOST_NAMED &&
           take_piece(reader, &unit, &order->pieces[order->count]))
        order->count++;
    order->first_word = reader->next;
    alignas(max_align_t) unsigned char policy[PARSED_ORDER_SIZE] = { 0 };
    enum stance stance;
    return read_stance(reader, known, order->decision, policy, &stance);
}

static bool is_instructed(const struct scene *known, const struct instruction *order,
                          const struct decision *decision, piece_id piece)
{
    for (size_t i = 0; i < order->count; i++)
        if (order->pieces[i] == piece)
            return true;
    return !order->count && takes_own(known, decision, piece) &&
           may_command(known->authority, piece, NULL);
}

/* With no piece named, a commander speaks for the side and an officer for all that he commands. */
static void instruct(struct action *action, const struct instruction *order,
                     const struct decision *decision, const char *policy)
{
    const struct setting *setting = action->setting;
    const struct scene *known = action->known;
    struct papers *papers = &action->papers[action->side];
    bool whole_side = !order->count && known->authority->is_commander;
    json_t *old = (json_t *)papers_entry(papers, PAGE_STANDING, decision->name);
    json_t *kept = old && !whole_side ? json_copy(old) : json_object();
    /* In a correspondence match, silence would mean `auto` once play starts. */
    if (whole_side && (strcmp(policy, "ask") != 0 || known->authority->company->correspondence))
        json_object_set_new(kept, WHOLE_SIDE, json_string(policy));
    for (piece_id piece = 0; piece < setting->names[DOMAIN_PIECE].count; piece++) {
        if (!is_instructed(known, order, decision, piece))
            continue;
        if (!whole_side)
            json_object_set_new(kept, name_of(setting, DOMAIN_PIECE, piece), json_string(policy));
        if (decision->standing->note_change)
            decision->standing->note_change(action, decision, piece);
    }
    papers_write(papers, PAGE_STANDING, decision->name,
                 json_object_size(kept) ? json_incref(kept) : NULL);
    json_decref(kept);
}

/* A phase is left to `auto` only by name: one careless `all` could else pass the match away. */
static bool is_among_all(const struct scene *known, const struct decision *decision,
                         const char *policy)
{
    return may_instruct(known, decision) && (!is_own_phase(decision) || strcmp(policy, "ask") == 0);
}

static void do_standing(struct action *action, const void *parsed)
{
    const struct instruction *order = parsed;
    const char *policy = action->order;
    for (size_t i = 0; i < order->first_word; i++)
        policy += strcspn(policy, " ") + 1;
    for (const struct decision *const *each = action->setting->game->decisions; *each; each++)
        if (order->decision ? *each == order->decision : is_among_all(action->known, *each, policy))
            instruct(action, order, *each, policy);
    tell(action, only_side(action->side), "standing", NULL, "Noted: %s.", action->order);
}

const struct verb standing_verb = {
    .word = "standing",
    .help = "standing QUESTION [UNIT...] ask|auto|...: have a question answered for you",
    .read = read_standing,
    .carry_out = do_standing,
};
