#include "engine/agreements.h"

#include "common/text.h"
#include "engine/concession.h"
#include "engine/table_inner.h"

#include <stdalign.h>
#include <string.h>

enum stage { PROPOSE, ACCEPT, DECLINE, WITHDRAW, END_PAUSE };

struct motion {
    const struct agreement *agreement;
    enum stage stage;
    alignas(max_align_t) unsigned char terms[TERMS_SIZE];
};
_Static_assert(sizeof(struct motion) <= PARSED_ORDER_SIZE, "a motion is a parsed order");

/* Takes `value`; NULL erases. Views hold the accord, so it is replaced and never changed. */
static void set_accord(struct table *table, const char *key, json_t *value)
{
    json_t *accord = json_copy(table->accord);
    if (value)
        json_object_set_new(accord, key, value);
    else
        json_object_del(accord, key);
    json_decref(table->accord);
    table->accord = accord;
}

/* Of the proposal that stands; NULL if none does. */
static const char *proposed(const struct table *table, const char *key)
{
    return json_string_value(json_object_get(json_object_get(table->accord, "proposal"), key));
}

static side_id proposer(const struct table *table)
{
    return side_named(table->setting->game, proposed(table, "by"));
}

side_id table_owes_answer(const struct table *table)
{
    if (table_status(table) != STATUS_PLAYING || proposer(table) == NO_SIDE)
        return NO_SIDE;
    return other_side(proposer(table));
}

/* Calling off. The host's word is no part of the position, so it is kept with the accord. */

bool table_result(const struct table *table, const struct scene *scene, struct result *result)
{
    const char *why = json_string_value(json_object_get(table->accord, "called_off"));
    if (!why)
        return match_result(scene, result);
    result->winner = NO_SIDE;
    text_format(result->why, sizeof result->why, "the host called the match off%s%s",
                *why ? ": " : "", why);
    return true;
}

bool table_call_off(struct table *table, const char *why, struct step *out)
{
    *out = (struct step){ 0 };
    if (table_status(table) == STATUS_OVER)
        return false;
    json_t *reason = json_string(why);
    struct draft draft = draft_begin(table, NO_SIDE, "call_off");
    struct result result;
    set_accord(table, "called_off", reason ? reason : json_string(""));
    draft_note(&draft, "why", json_incref(json_object_get(table->accord, "called_off")));
    table_result(table, NULL, &result);
    tell(&draft.action, EVERYONE, "result", NULL, "Nobody wins: %s.", result.why);
    draft_finish(table, &draft, out);
    return true;
}

/* Pausing. */

bool table_is_paused(const struct table *table)
{
    return table_status(table) == STATUS_PLAYING && json_object_get(table->accord, "paused");
}

static bool read_pause_terms(struct reader *reader, const struct table *table, side_id by,
                             void *terms)
{
    (void)by;
    (void)terms;
    const char *rule = table->setting->game->concession_rule;
    if (!table->company->timed)
        return refuse(&reader->refusal, rule, "This match has no clock to pause.");
    if (table_is_paused(table))
        return at_end(reader) && refuse(&reader->refusal, rule,
                                        "The clocks are paused already; 'pause end' starts them.");
    return at_end(reader);
}

static void describe_pause(const struct table *table, side_id by, const void *terms,
                           char deed[DEED_SIZE])
{
    (void)table;
    (void)by;
    (void)terms;
    text_format(deed, DEED_SIZE, "pause the clocks");
}

static bool enact_pause(struct table *table, struct draft *draft, side_id by, const void *terms,
                        struct verdict *why)
{
    (void)by;
    (void)terms;
    (void)why;
    set_accord(table, "paused", json_true());
    tell(&draft->action, EVERYONE, "pause", NULL,
         "The clocks are paused, until either commander says 'pause end'.");
    return true;
}

static const struct agreement pause_agreement = { &pause_verb, true, read_pause_terms,
                                                  describe_pause, enact_pause };

static bool read_pause(struct reader *reader, const struct scene *known, void *order)
{
    if (!table_is_paused(known->authority->table) ||
        !take_keyword(reader, "end", "start the clocks again"))
        return agreement_read(reader, known, &pause_agreement, order);
    *(struct motion *)order = (struct motion){ &pause_agreement, END_PAUSE };
    return at_end(reader);
}

const struct verb pause_verb = {
    .word = "pause",
    .help = "pause: stop the clocks, if the other commander agrees",
    .read = read_pause,
};

/* Any proposal. */

static const struct agreement *const agreements[] = { &takeback_agreement, &adjust_agreement,
                                                      &pause_agreement };

bool is_agreement_verb(const struct verb *verb)
{
    for (size_t i = 0; i < COUNT(agreements); i++)
        if (agreements[i]->verb == verb)
            return true;
    return false;
}

static const struct agreement *open_agreement(const struct table *table)
{
    const char *kind = proposed(table, "kind");
    for (size_t i = 0; kind && i < COUNT(agreements); i++)
        if (strcmp(agreements[i]->verb->word, kind) == 0)
            return agreements[i];
    return NULL;
}

/* An answer may come hours after its proposal was read, and another may stand by then. So one that
 * follows an unanswered one has a number, without which it cannot be accepted. All pauses are
 * alike. */
static json_int_t proposal_number(const struct table *table, const struct agreement *agreement)
{
    json_int_t unanswered = json_integer_value(json_object_get(table->accord, "unanswered"));
    return agreement == &pause_agreement ? 1 : (uint32_t)unanswered + (json_int_t)1;
}

static void end_proposal(struct table *table, bool was_answered)
{
    const struct agreement *open = open_agreement(table);
    if (open != &pause_agreement)
        set_accord(table, "unanswered",
                   was_answered ? NULL : json_integer(proposal_number(table, open)));
    set_accord(table, "proposal", NULL);
}

static bool take_proposal_number(struct reader *reader, const struct table *table)
{
    json_int_t number = proposal_number(table, open_agreement(table));
    char word[NAME_SIZE];
    text_format(word, sizeof word, "%" JSON_INTEGER_FORMAT, number);
    if (number == 1 || take_keyword(reader, word, proposed(table, "deed")))
        return true;
    bool only_offers = reader->offers && reader->next == reader->words->count;
    return !only_offers && refuse(&reader->refusal, table->setting->game->concession_rule,
                                  "This proposal has replaced another. To %s, say '%s accept %s'.",
                                  proposed(table, "deed"), proposed(table, "kind"), word);
}

static bool take_answer(struct reader *reader, const struct table *table, bool own, enum stage *out)
{
    if (own) {
        *out = WITHDRAW;
        return take_keyword(reader, "withdraw", "take your proposal back");
    }
    *out = take_keyword(reader, "accept", "agree to the proposal") ? ACCEPT : DECLINE;
    return *out == ACCEPT ? take_proposal_number(reader, table)
                          : take_keyword(reader, "decline", "turn the proposal down");
}

static bool is_led_by_computer(const struct company *company, side_id side)
{
    const struct seat *commander = seat_in_role(company, side, ROLE_COMMANDER);
    return commander && commander->computer;
}

/* A computer cannot answer, and must not give away the pieces and secrets of its officers. */
static bool has_nobody_to_answer(const struct company *company, side_id side)
{
    for (size_t i = 0; i < company->seat_count; i++)
        if (company->seats[i].side == side && !company->seats[i].computer)
            return is_led_by_computer(company, side);
    return false;
}

static bool next_word_answers(const struct reader *reader)
{
    const char *word = reader->next < reader->words->count ? reader->words->word[reader->next] : "";
    return strcmp(word, "accept") == 0 || strcmp(word, "decline") == 0 ||
           strcmp(word, "withdraw") == 0;
}

bool agreement_read(struct reader *reader, const struct scene *known,
                    const struct agreement *agreement, void *order)
{
    const struct table *table = known->authority->table;
    const struct agreement *open = open_agreement(table);
    const char *rule = known->setting->game->concession_rule;
    struct motion *motion = order;
    motion->agreement = agreement;
    if (!open && next_word_answers(reader))
        return refuse(&reader->refusal, rule,
                      "No proposal stands: one lapses when the position changes.");
    if (!open && has_nobody_to_answer(table->company, other_side(known->side)))
        return refuse(
            &reader->refusal, rule,
            "A computer commands the other side, and cannot agree for the people under it.");
    if (!open)
        return agreement->read(reader, table, known->side, motion->terms);
    const char *word = open->verb->word;
    bool own = proposer(table) == known->side;
    if (open == agreement && take_answer(reader, table, own, &motion->stage))
        return at_end(reader);
    if (open == agreement && motion->stage == ACCEPT)
        return false; /* for want of its number */
    if (own)
        return refuse(&reader->refusal, rule,
                      "Your proposal awaits the other commander; '%s withdraw' takes it back.",
                      word);
    return refuse(&reader->refusal, rule, "A proposal awaits your answer: '%s' or '%s decline'.",
                  proposed(table, "accept"), word);
}

/* Its words are read again, since the server or its data may have changed while it stood. */
static bool still_means_the_same(const struct table *table, const struct agreement *agreement,
                                 void *terms, struct verdict *why)
{
    struct words words;
    char deed[DEED_SIZE] = "";
    words_split(proposed(table, "order"), &words);
    struct reader reader = { table->setting, &words, 1, .side = proposer(table) };
    if (agreement->read(&reader, table, reader.side, terms))
        agreement->describe(table, reader.side, terms, deed);
    return strcmp(deed, proposed(table, "deed")) == 0 ||
           reject(why, "it no longer means what it did when it was proposed");
}

static void grant(struct table *table, struct draft *draft, const struct agreement *agreement)
{
    alignas(max_align_t) unsigned char terms[TERMS_SIZE] = { 0 };
    struct verdict why;
    if (still_means_the_same(table, agreement, terms, &why) &&
        agreement->enact(table, draft, proposer(table), terms, &why))
        draft_note(draft, "agreed", json_string(agreement->verb->word));
    else
        tell(&draft->action, EVERYONE, agreement->verb->word, NULL, "It cannot be done: %s.",
             why.message);
    end_proposal(table, true);
}

static bool needs_no_consent(const struct company *company, side_id by)
{
    return company_is_solitaire(company) || is_led_by_computer(company, other_side(by));
}

static void propose(struct table *table, struct draft *draft, const struct motion *motion)
{
    const struct game *game = table->setting->game;
    const char *word = motion->agreement->verb->word;
    side_id by = draft->action.side;
    char deed[DEED_SIZE];
    char text[MESSAGE_SIZE];
    motion->agreement->describe(table, by, motion->terms, deed);
    text_format(text, sizeof text, "%s asks to %s.", side_title(game, by), deed);
    char accept[2 * NAME_SIZE];
    json_int_t number = proposal_number(table, motion->agreement);
    text_format(accept, sizeof accept, "%s accept", word);
    if (number > 1)
        text_append(accept, sizeof accept, " %" JSON_INTEGER_FORMAT, number);
    set_accord(table, "proposal",
               json_pack("{s:s, s:s, s:s, s:s, s:s, s:s}", "by", side_name(game, by), "kind", word,
                         "text", text, "accept", accept, "deed", deed, "order", draft->order));
    if (!needs_no_consent(table->company, by)) {
        tell(&draft->action, EVERYONE, word, NULL, "%s '%s' or '%s decline' answers.", text, accept,
             word);
        return;
    }
    tell(&draft->action, EVERYONE, word, NULL, "%s No other player's consent is needed.", text);
    grant(table, draft, motion->agreement);
}

void agreement_carry_out(struct table *table, struct draft *draft, const void *order)
{
    static const char *const answers[] = {
        [ACCEPT] = "accepts", [DECLINE] = "declines", [WITHDRAW] = "withdraws"
    };
    const struct motion *motion = order;
    const char *word = motion->agreement->verb->word;
    const char *title = side_title(table->setting->game, draft->action.side);
    if (*table->company->newer_data)
        draft_note(draft, "newer_data", json_string(table->company->newer_data));
    if (motion->stage == PROPOSE) {
        propose(table, draft, motion);
    } else if (motion->stage == END_PAUSE) {
        set_accord(table, "paused", NULL);
        tell(&draft->action, EVERYONE, word, NULL, "%s ends the pause: the clocks run.", title);
    } else {
        tell(&draft->action, EVERYONE, word, NULL, "%s %s the proposal to %s.", title,
             answers[motion->stage], proposed(table, "deed"));
        if (motion->stage == ACCEPT)
            grant(table, draft, motion->agreement);
        else
            end_proposal(table, motion->stage == DECLINE);
    }
}

bool agreement_may_lapse(const struct table *table)
{
    const struct agreement *open = open_agreement(table);
    return open && !open->outlasts_play;
}

void agreement_lapse(struct table *table, struct action *action)
{
    tell(action, EVERYONE, open_agreement(table)->verb->word, NULL,
         "The position has changed, so the proposal of %s lapses.",
         side_title(table->setting->game, proposer(table)));
    end_proposal(table, false);
}
