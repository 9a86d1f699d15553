/* subcommands.h: sandtable's subcommands. main has checked their flags and counted their words. */
#pragma once

#include "client-cli/invocation.h"

enum exit_code sandtable_lobby(struct invocation *call);
enum exit_code sandtable_games(struct invocation *call);
enum exit_code sandtable_list(struct invocation *call);
enum exit_code sandtable_login(struct invocation *call);
enum exit_code sandtable_new(struct invocation *call);
enum exit_code sandtable_join(struct invocation *call);
enum exit_code sandtable_errand(struct invocation *call);
enum exit_code sandtable_play(struct invocation *call);
enum exit_code sandtable_watch(struct invocation *call);
enum exit_code sandtable_replay(struct invocation *call);
enum exit_code sandtable_export(struct invocation *call);
enum exit_code sandtable_verify(struct invocation *call);
enum exit_code sandtable_show(struct invocation *call);
enum exit_code sandtable_order(struct invocation *call);
enum exit_code sandtable_say(struct invocation *call);
enum exit_code sandtable_chat(struct invocation *call);
enum exit_code sandtable_wait(struct invocation *call);
enum exit_code sandtable_rematch(struct invocation *call);
enum exit_code sandtable_hint(struct invocation *call);
enum exit_code sandtable_rule(struct invocation *call);
enum exit_code sandtable_notices(struct invocation *call);
enum exit_code sandtable_password(struct invocation *call);
enum exit_code sandtable_logout(struct invocation *call);
enum exit_code sandtable_unregister(struct invocation *call);
enum exit_code sandtable_terms(struct invocation *call);
