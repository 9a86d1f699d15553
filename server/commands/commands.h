/* commands.h: the server's subcommands. Each gets the arguments from its own name onwards, handles
 * its own --help, and returns an exit_code. */
#pragma once

#include "common/version.h"

enum exit_code command_serve(int argc, char **argv);
enum exit_code command_referee(int argc, char **argv);
enum exit_code command_selfplay(int argc, char **argv);
