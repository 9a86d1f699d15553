/* commands.h: the server's subcommands. Each gets the arguments from its own name onwards, handles
 * its own --help, and returns an exit_code. */
#pragma once

#include "common/version.h"

#include <stdbool.h>

enum exit_code command_serve(int argc, char **argv);
enum exit_code command_backup(int argc, char **argv);
enum exit_code command_admin(int argc, char **argv);
enum exit_code command_referee(int argc, char **argv);
enum exit_code command_selfplay(int argc, char **argv);
enum exit_code command_data(int argc, char **argv);
enum exit_code command_check(int argc, char **argv);
enum exit_code command_verify(int argc, char **argv);

/* True if there are just `count` operands and no flag. Else it prints the usage and sets `code`. */
bool take_operands(int argc, char **argv, int count, const char *usage, enum exit_code *code);
