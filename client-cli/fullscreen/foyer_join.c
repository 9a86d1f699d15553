/* foyer_join.c: names and invitations. */
#include "client-cli/commands/identity.h"
#include "client-cli/commands/seating.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/terms.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/dialog.h"
#include "client-cli/fullscreen/foyer_parts.h"
#include "client-cli/pump.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <sodium.h>
#include <string.h>

enum { COMPLAINT_COLUMNS = 4000, LIST_COLUMNS = 34 };

static const struct key_label labels[] = {
    { "Esc", "back", { PRESS_ESCAPE } },
    { "Enter", "choose", { PRESS_ENTER } },
    { "Tab", "read on", { PRESS_TAB } },
    { 0 },
};

/* Returns a page that says why it failed, or NULL. */
static json_t *try_name(struct invocation *call, struct entry name, const char *password,
                        const char *club_key)
{
    const char *given = call->flags[CLI_CLUB_KEY];
    call->flags[CLI_CLUB_KEY] = *club_key ? club_key : given;
    screen_capture_begin(COMPLAINT_COLUMNS);
    bool is_in = identity_sign_in(call, text_trim(name.text), password);
    json_t *complaint = screen_capture_end();
    call->flags[CLI_CLUB_KEY] = given;
    if (!is_in)
        return complaint;
    call->flags[CLI_NAME] = NULL; /* or the next match would be made under that name again */
    json_decref(complaint);
    return NULL;
}

static bool ask_for_secrets(const struct invocation *call, bool with_password,
                            struct entry *password, struct entry *club_key)
{
    struct dialog for_password = { "Password", "A new name needs none, but with one you can log in "
                                               "from other computers." };
    struct dialog for_key = { "The club's key", "A new name needs it here. The host has it." };
    bool needs_key = field_is(remote_hello(call->remote), "sign_up", "key") &&
                     !invocation_setting(call, CLI_CLUB_KEY, "SANDTABLE_CLUB_KEY");
    return (!with_password || dialog_ask(for_password, password)) &&
           (!needs_key || dialog_ask(for_key, club_key));
}

bool foyer_sign_in(const struct foyer *foyer, bool with_password)
{
    const char *question = "What are you called on this server? A new name becomes yours.";
    struct entry name = { 0 };
    if (foyer->call->flags[CLI_NAME])
        entry_set(&name, foyer->call->flags[CLI_NAME]);
    json_t *complaint = NULL;
    while (dialog_ask((struct dialog){ "Your name", question, complaint }, &name)) {
        struct entry password = { .is_secret = true };
        struct entry club_key = { .is_secret = true };
        if (!ask_for_secrets(foyer->call, with_password, &password, &club_key))
            continue;
        json_decref(complaint);
        complaint = try_name(foyer->call, name, password.text, club_key.text);
        sodium_memzero(&password, sizeof password);
        if (!complaint)
            return true;
        with_password = true; /* the name may be his own, from another computer */
    }
    json_decref(complaint);
    return false;
}

bool foyer_require_name(const struct foyer *foyer)
{
    return remote_player(foyer->call->remote) || foyer_sign_in(foyer, false);
}

/* True if he took it. */
static bool offer_seat(struct foyer *foyer, const char *invitation, const json_t *terms)
{
    struct picker picker = { labels, LIST_COLUMNS };
    bool has_joined = false;
    for (bool declines = false; !declines && !has_joined;) {
        picker_begin(&picker);
        picker_add(&picker, json_true());
        if (field_is(terms, "role", "spectator"))
            screen_line(PLAIN, "Watch this match");
        else
            screen_line(PLAIN, "Join as %s %s", field_text(terms, "side"),
                        field_text(terms, "role"));
        picker_add(&picker, json_false());
        screen_line(PLAIN, "Not now");
        const json_t *answer = picker_describe(&picker);
        bool joins = json_is_true(answer);
        terms_print(terms, foyer_game(foyer, field_text(terms, "game")));
        struct key key = foyer_turn(foyer, &picker, "An invitation", PUMP_FOREVER);
        bool picks = key.kind == PRESS_ENTER || key.kind == PRESS_CLICK;
        declines = key.kind == PRESS_ESCAPE || (picks && !joins);
        if (picks && joins && foyer_require_name(foyer)) {
            foyer_begin_deed(&picker);
            has_joined = foyer_end_deed(&picker, seating_join(foyer->call, invitation));
        }
    }
    picker_release(&picker);
    return has_joined;
}

/* The client has one connection at a time. If this fails it may have none. */
static bool move_to(struct foyer *foyer, const char *address)
{
    struct invocation *call = foyer->call;
    remote_free(call->remote);
    call->remote = NULL;
    json_t *catalogue = visit_connect(call, address, NULL) == EXIT_OK
                            ? visit_call(call, "games", json_object())
                            : NULL;
    if (catalogue) {
        json_decref(foyer->catalogue);
        foyer->catalogue = catalogue;
    }
    return catalogue != NULL;
}

/* If the invitation is to another server, the lobby stays there once it has been accepted. Returns
 * a page that says why it is no good, or NULL. */
static json_t *follow(struct foyer *foyer, char *pasted)
{
    char whole[ENDPOINT_URL_SIZE];
    struct endpoint named;
    const struct endpoint home = *remote_endpoint(foyer->call->remote);
    bool names_server = endpoint_find_invitation(pasted, whole);
    const char *invitation = names_server ? whole : typed_code(pasted);
    bool is_away = names_server && endpoint_read(whole, &named) && strcmp(named.url, home.url) != 0;
    screen_capture_begin(COMPLAINT_COLUMNS);
    json_t *terms = !is_away || move_to(foyer, invitation)
                        ? visit_call(foyer->call, "terms", json_pack("{s:s}", "invite", invitation))
                        : NULL;
    json_t *complaint = screen_capture_end();
    if (terms) {
        json_decref(complaint);
        complaint = NULL;
    }
    bool has_joined = terms && offer_seat(foyer, invitation, terms);
    if (is_away && !has_joined && !foyer->is_closed)
        foyer->is_closed = !move_to(foyer, home.url);
    json_decref(terms);
    return complaint;
}

void foyer_join(struct foyer *foyer, struct key first)
{
    struct entry pasted = { 0 };
    entry_take_key(&pasted, first);
    json_t *complaint = NULL;
    while (!foyer->is_closed &&
           dialog_ask((struct dialog){ "Join", "Paste the invitation.", complaint }, &pasted)) {
        json_decref(complaint);
        complaint = follow(foyer, pasted.text);
        if (!complaint)
            return;
        entry_set(&pasted, "");
    }
    json_decref(complaint);
}

static void add_guest(struct picker *picker, const char *role, const char *whom,
                      const char *meaning)
{
    picker_add(picker,
               json_pack("{s:s*, s:s, s:s}", "role", role, "whom", whom, "meaning", meaning));
    screen_line(PLAIN, "Invite %s", whom);
}

static void invite(const struct foyer *foyer, struct picker *picker, const json_t *entry,
                   const json_t *guest)
{
    json_t *role = json_object_get(guest, "role");
    foyer_begin_deed(picker);
    json_t *made =
        visit_call(foyer->call, role ? "invite" : "invitations",
                   json_pack("{s:s, s:O*}", "match", field_text(entry, "match"), "role", role));
    if (!made) {
        foyer_end_deed(picker, EXIT_FAILED);
        return;
    }
    news_print_invitations(made, field_text(guest, "whom"));
    json_t *page = screen_capture_end();
    overlay_open_invitations(&picker->overlay, page, picker->screen);
    json_decref(page);
    json_decref(made);
}

void foyer_invite(struct foyer *foyer, const json_t *entry)
{
    bool commands = field_is(entry, "role", "commander") && !field_is(entry, "side", "both");
    struct picker picker = { labels, LIST_COLUMNS };
    for (struct key key = { 0 }; key.kind != PRESS_ESCAPE;) {
        picker_begin(&picker);
        if (commands && field_is(entry, "status", "open"))
            add_guest(&picker, "commander", "your opponent", "Play starts when it is used.");
        if (commands || field_is(entry, "role", "organiser"))
            add_guest(&picker, NULL, "a team",
                      "One invitation for each empty seat that you may fill.");
        add_guest(&picker, "spectator", "spectators",
                  "Any number of people can use it, even if the match is private.");
        const json_t *guest = picker_describe(&picker);
        screen_line(PLAIN, "%s", field_text(guest, "meaning"));
        key = foyer_turn(foyer, &picker, "Invite", PUMP_FOREVER);
        if (key.kind == PRESS_ENTER || key.kind == PRESS_CLICK)
            invite(foyer, &picker, entry, guest);
    }
    picker_release(&picker);
}
