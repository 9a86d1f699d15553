/* foyer_parts.h: what the files of the full-screen lobby share. Each of its screens is a function
 * that returns when the user has done with it. */
#pragma once

#include "client-cli/fullscreen/picker.h"
#include "client-cli/invocation.h"

struct foyer {
    struct invocation *call;
    json_t *catalogue; /* the result of `games` */
    bool is_closed;    /* the program is to end; the call may then have no remote */
};

/* foyer.c */

/* The entry of the catalogue; NULL if there is none. */
const json_t *foyer_game(const struct foyer *foyer, const char *id);

/* Shows the picker, keeps the connection up, and returns the next key that the picker does not take
 * itself. Every way of backing out is PRESS_ESCAPE, with the code 'd' for Ctrl-D. */
struct key foyer_turn(struct foyer *foyer, struct picker *picker, const char *title,
                      uint64_t deadline);

/* What is printed between these two is shown over the picker if the deed failed, and otherwise when
 * the program ends. Returns whether it succeeded. */
void foyer_begin_deed(const struct picker *picker);
bool foyer_end_deed(struct picker *picker, enum exit_code code);

/* foyer_new.c */

/* True once a match has been made, and left. */
bool foyer_new_match(struct foyer *foyer);

/* foyer_form.c */

/* The same, for a scenario that has been chosen. */
bool foyer_set_terms(struct foyer *foyer, const json_t *game, const json_t *scenario);

/* foyer_join.c */

/* Asks for a name, and if `with_password` for that too. False if the user backs out. */
bool foyer_sign_in(const struct foyer *foyer, bool with_password);

/* The same, unless he has one. */
bool foyer_require_name(const struct foyer *foyer);

/* `first` is the first letter of the invitation, if that has been typed already. */
void foyer_join(struct foyer *foyer, struct key first);

/* For an entry of `matches` in which the user has a seat. */
void foyer_invite(struct foyer *foyer, const json_t *entry);
