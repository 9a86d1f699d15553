#include "client-cli/play/errands.h"

#include "client-cli/draw/map.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/plans.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/roster.h"
#include "client-cli/fields.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool word_is(const json_t *params, const char *key, const char *word)
{
    return strcasecmp(field_text(params, key), word) == 0;
}

static json_t *look_at_roster(struct replica *replica, json_t *params)
{
    json_decref(params);
    const struct scene *scene = &replica->scene;
    return json_pack("{s:O*, s:O*, s:O*, s:O*, s:O*}", "seats",
                     json_object_get(scene->view, "seats"), "connected", replica->presence,
                     "waiting", json_object_get(scene->view, "waiting"), "formations",
                     json_object_get(scene->board, "formations"), "team",
                     json_object_get(scene->view, "team"));
}

static void print_roster(struct replica *replica, const json_t *params, const json_t *result)
{
    roster_print(&replica->scene, json_object_get(result, "connected"), field_text(params, "side"));
}

static json_t *look_at_papers(struct replica *replica, json_t *params)
{
    json_decref(params);
    json_t *team = json_object_get(replica->scene.view, "team");
    return team ? json_incref(team) : json_object();
}

static void print_plans(struct replica *replica, const json_t *params, const json_t *result)
{
    (void)params, (void)result;
    plans_print(&replica->scene);
}

static void print_standing(struct replica *replica, const json_t *params, const json_t *result)
{
    (void)params, (void)result;
    plans_print_standing(&replica->scene);
}

static json_t *ask_invite(struct replica *replica, json_t *params)
{
    if (word_is(params, "role", "all")) {
        json_decref(params);
        return replica_ask(replica, "invitations", json_object());
    }
    if (!json_object_get(params, "role"))
        json_object_set_new(params, "role", json_string("spectator"));
    return replica_ask(replica, "invite", params);
}

static void print_invite(struct replica *replica, const json_t *params, const json_t *result)
{
    (void)replica;
    char whom[SCALAR_TEXT_SIZE];
    text_format(whom, sizeof whom, "the %s", field_text(params, "role"));
    news_print_invitations(result, whom);
}

/* No role is as long as an invitation's secret. */
static json_t *ask_revoke(struct replica *replica, json_t *params)
{
    enum { LONGEST_ROLE = 23 };
    char invitation[ENDPOINT_URL_SIZE];
    const char *typed = field_text(params, "role");
    bool is_whole = endpoint_find_invitation(typed, invitation);
    if (is_whole || strlen(typed) > LONGEST_ROLE) {
        json_object_set_new(params, "invite", json_string(is_whole ? invitation : typed));
        json_object_del(params, "role");
    }
    return replica_ask(replica, "revoke", params);
}

static void print_revoked(struct replica *replica, const json_t *params, const json_t *result)
{
    (void)replica, (void)params;
    long long count = field_number(result, "revoked");
    screen_line(PLAIN, "Revoked %lld invitation%s.", count, count == 1 ? "" : "s");
}

static json_t *ask_deputy(struct replica *replica, json_t *params)
{
    if (word_is(params, "player", "none"))
        json_object_del(params, "player");
    return replica_ask(replica, "deputy", params);
}

static json_t *ask_takeover(struct replica *replica, json_t *params)
{
    json_object_set_new(params, "action", json_string("take"));
    return replica_ask(replica, "command", params);
}

static json_t *ask_handback(struct replica *replica, json_t *params)
{
    json_object_set_new(params, "action", json_string("return"));
    return replica_ask(replica, "command", params);
}

/* Before a held start it is a method, and in play an order. */
static json_t *ask_ready(struct replica *replica, json_t *params)
{
    json_t *answer = json_object_get(params, "ready");
    bool ready = !word_is(params, "ready", "no");
    if (!answer || !ready || word_is(params, "ready", "yes"))
        json_object_set_new(params, "ready", json_boolean(ready));
    if (field_is(replica->scene.view, "status", "open") ||
        !json_is_boolean(json_object_get(params, "ready")))
        return replica_ask(replica, "ready", params);
    json_decref(params);
    return replica_call(replica, "order", json_pack("{s:s}", "order", ready ? "ready" : "resume"));
}

/* Its first words are places for as long as they are any, and the rest is a note. */
static json_t *ask_mark(struct replica *replica, json_t *params)
{
    json_t *mark = json_object();
    const char *text = field_text(params, "text");
    const char *const keys[] = { "place", "to" };
    for (size_t i = 0; i < COUNT(keys); i++) {
        char word[TYPED_WORD_SIZE];
        const char *rest = typed_word(text, word);
        if (i && strcmp(word, "to") == 0)
            rest = typed_word(rest, word);
        const char *place = scene_place_called(&replica->scene, word);
        if (!place)
            break;
        json_object_set_new(mark, keys[i], json_string(place));
        text = rest;
    }
    if (*text)
        json_object_set_new(mark, "text", json_string(text));
    json_decref(params);
    return replica_call(replica, "mark", mark);
}

/* What is no number goes as typed, for the server to refuse in its own words. */
static json_t *ask_erase(struct replica *replica, json_t *params)
{
    int64_t number = 0;
    if (text_to_number(field_text(params, "mark"), 0, INT32_MAX, &number))
        json_object_set_new(params, "mark", json_integer(number));
    return replica_call(replica, "erase", params);
}

static void print_report(struct replica *replica, const json_t *params, const json_t *result)
{
    (void)params;
    const json_t *places = json_object_get(result, "places");
    if (json_array_size(places))
        replica_show_map(replica, (struct map_request){ places, places, .centred = true,
                                                        .lines_below = report_lines(result) + 1 });
    report_sheets(result);
}

const struct errand errands[] = {
    { "roster", " [SIDE]", "Who sits where, is here, and is waited for", .takes_side = true,
      .is_for_organiser = true, .is_public = true, .ask = look_at_roster, .print = print_roster },
    { "invite",
      " [ROLE|all] [SIDE]",
      "Invite a spectator, or to one seat or all",
      { "role" },
      .takes_side = true,
      .is_for_organiser = true,
      .method = "invitations",
      .ask = ask_invite,
      .print = print_invite },
    { "revoke",
      " ROLE|INVITATION [SIDE]",
      "Make invitations void",
      { "role" },
      1,
      .takes_side = true,
      .is_for_organiser = true,
      .ask = ask_revoke,
      .print = print_revoked },
    { "seat",
      " PLAYER ROLE [SIDE]",
      "Move a player, or hand over command",
      { "player", "role" },
      2,
      .takes_side = true,
      .is_for_organiser = true },
    { "unseat",
      " PLAYER",
      "Remove a player, a computer or yourself",
      { "player" },
      1,
      .is_for_organiser = true },
    { "computer",
      " ROLE [LEVEL|none] [SIDE]",
      "Give a seat to the computer, or take it back",
      { "role", "level" },
      1,
      .takes_side = true,
      .is_for_organiser = true },
    { "deputy",
      " PLAYER|none [SIDE]",
      "Name who may take command in your absence",
      { "player" },
      1,
      .takes_side = true,
      .is_for_organiser = true,
      .ask = ask_deputy },
    { "takeover", "", "Relieve an absent commander, or your relief", .ask = ask_takeover },
    { "handback", "", "Give command back to him whom you relieved", .ask = ask_handback },
    { "ready", " [no]", "Be ready to start, or finish your phase", { "ready" }, .ask = ask_ready },
    { "start", "", "As organiser, start before all are ready", .is_for_organiser = true },
    { "direct",
      " FORMATION [TEXT]",
      "Give a directive, or with no text withdraw it",
      { "formation", "text" },
      1,
      .takes_as = true },
    { "plan",
      " [PLACE [PLACE]] [TEXT]",
      "Mark a place, arrow or note for your side",
      { "text" },
      1,
      .method = "mark",
      .ask = ask_mark },
    { "erase", " NUMBER", "Erase a plan mark", { "mark" }, 1, .ask = ask_erase },
    { "plans", "", "Your side's directives and plan marks", .ask = look_at_papers,
      .print = print_plans },
    { "report",
      " [WORDS]",
      "A staff report; alone, the list of them",
      { "query" },
      .takes_as = true,
      .print = print_report },
    { "standing", "", "Your side's standing orders", .ask = look_at_papers,
      .print = print_standing },
};

const size_t errand_count = COUNT(errands);

const struct errand *errand_find(const char *word)
{
    for (size_t i = 0; i < errand_count; i++)
        if (strcmp(errands[i].word, word) == 0)
            return &errands[i];
    return NULL;
}

static bool takes_the_rest(const char *param)
{
    return strcmp(param, "text") == 0 || strcmp(param, "query") == 0;
}

/* Reads `words` into `params`. False if there are too many or too few. */
static bool read_params(const struct errand *errand, const struct scene *scene, const char *words,
                        json_t *params)
{
    size_t count = 0;
    while (*words) {
        char word[TYPED_WORD_SIZE];
        const char *rest = typed_word(words, word);
        const char *param = count < MOST_ERRAND_PARAMS ? errand->params[count] : NULL;
        if (errand->takes_side && !*rest && count >= errand->required && scene_is_side(scene, word))
            return json_object_set_new(params, "side", json_string(word)) == 0;
        if (!param)
            return false;
        if (takes_the_rest(param))
            rest = words + strlen(words);
        /* As it was typed: a player's name may have leading zeros. */
        char *value = must_copy(words);
        value[rest - words] = '\0';
        json_object_set_new(params, param, json_string(text_trim(value)));
        free(value);
        words = rest;
        count++;
    }
    return count >= errand->required;
}

enum errand_outcome errand_run(const struct errand *errand, struct replica *replica,
                               const char *words, bool json)
{
    json_t *params = json_object();
    if (!read_params(errand, &replica->scene, words, params)) {
        json_decref(params);
        return ERRAND_MISTYPED;
    }
    json_incref(params);
    json_t *result = errand->ask        ? errand->ask(replica, params)
                     : errand->takes_as ? replica_call(replica, errand->word, params)
                                        : replica_ask(replica, errand->word, params);
    enum errand_outcome outcome = result ? ERRAND_DONE : ERRAND_FAILED;
    if (result && json)
        screen_json(result);
    else if (result && errand->print)
        errand->print(replica, params, result);
    json_decref(result);
    json_decref(params);
    return outcome;
}

static void offer(json_t *offers, const char *word, const char *hint)
{
    if (!list_find(offers, "word", word))
        json_array_append_new(offers, json_pack("{s:s, s:s}", "word", word, "hint", hint));
}

void errand_add_words(const struct errand *errand, const struct scene *scene, const char *words,
                      json_t *offers)
{
    size_t count = 0;
    for (char word[TYPED_WORD_SIZE]; *words; count++)
        words = typed_word(words, word);
    const char *param =
        count < MOST_ERRAND_PARAMS && errand->params[count] ? errand->params[count] : "";
    size_t i = 0;
    const char *name = NULL;
    json_t *entry = NULL;
    if (strcmp(param, "player") == 0)
        json_object_foreach (json_object_get(scene->view, "seats"), name, entry)
            offer(offers, name, field_text(entry, "role"));
    if (strcmp(param, "role") == 0 || strcmp(param, "formation") == 0)
        json_array_foreach (json_object_get(scene->board, "formations"), i, entry)
            if (field_is(entry, "side", scene->audience) || !scene_is_side(scene, scene->audience))
                offer(offers, field_text(entry, "id"), field_text(entry, "title"));
}
