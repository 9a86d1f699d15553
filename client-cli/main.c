/* main.c: sandtable's entry point, which picks the subcommand. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/columns.h"
#include "client-cli/play/errands.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define ANY_NUMBER SIZE_MAX
#define VIEWER_FLAGS (CLI_BIT(CLI_NAME) | CLI_BIT(CLI_AS))

enum { ARGUMENTS_SIZE = 48 };

static const struct subcommand {
    const char *name;
    char arguments[ARGUMENTS_SIZE];
    const char *meaning;
    enum exit_code (*run)(struct invocation *);
    size_t least_words;
    size_t most_words;
    uint64_t flags;
} subcommands[] = {
    { "games", "", "List the games, their scenarios and options", sandtable_games, 0, 0, 0 },
    { "new", " GAME SCENARIO", "Start a match, and print the invitation to it", sandtable_new, 2, 2,
      CLI_BIT(CLI_SIDE) | CLI_BIT(CLI_OPTION) | CLI_BIT(CLI_OPPONENT) | CLI_BIT(CLI_PRIVATE) |
          CLI_BIT(CLI_HOLD) | CLI_BIT(CLI_ABSENCE) | CLI_BIT(CLI_PLAY) | CLI_BIT(CLI_RESUME) |
          CLI_BIT(CLI_CLOCK) | CLI_BIT(CLI_EXPIRY) | CLI_BIT(CLI_HINTS) | CLI_BIT(CLI_CLUB_KEY) |
          CLI_BIT(CLI_NAME) },
    { "join", " INVITATION", "Take the seat that an invitation offers", sandtable_join, 1, 1,
      CLI_BIT(CLI_PLAY) | CLI_BIT(CLI_NAME) | CLI_BIT(CLI_CLUB_KEY) },
    { "terms", " INVITATION|MATCH", "See the clock, options and players before you join",
      sandtable_terms, 1, 1, CLI_BIT(CLI_NAME) },
    { "rematch", " MATCH", "Ask for, or accept, another with the sides swapped", sandtable_rematch,
      1, 1, CLI_BIT(CLI_PLAY) | CLI_BIT(CLI_NAME) },
    { "list", "", "List your matches, first those that wait for you", sandtable_list, 0, 0,
      CLI_BIT(CLI_MINE) | CLI_BIT(CLI_LIVE) | CLI_BIT(CLI_ALL) | CLI_BIT(CLI_NAME) },
    { "wait", " [MATCH]", "Block until a match of yours waits for you", sandtable_wait, 0, 1,
      CLI_BIT(CLI_EXEC) | CLI_BIT(CLI_FOREVER) | CLI_BIT(CLI_NAME) },
    { "play", " MATCH", "Take your seat at a match", sandtable_play, 1, 1, VIEWER_FLAGS },
    { "watch", " MATCH", "Follow a match to its end", sandtable_watch, 1, 1, VIEWER_FLAGS },
    { "replay", " MATCH|FILE", "Step through a match, or an exported record of one",
      sandtable_replay, 1, 1, VIEWER_FLAGS },
    { "export", " MATCH [FILE]", "Save a match's record, or print it", sandtable_export, 1, 2,
      VIEWER_FLAGS | CLI_BIT(CLI_POSITION) },
    { "verify", " RECORD", "Check a finished match's dice, offline, and show the luck",
      sandtable_verify, 1, 1, 0 },
    { "show", " MATCH [PLACE|PIECE]", "Print the position once", sandtable_show, 1, ANY_NUMBER,
      VIEWER_FLAGS | CLI_BIT(CLI_ALL) | CLI_BIT(CLI_OVERVIEW) | CLI_BIT(CLI_UNITS) |
          CLI_BIT(CLI_PLACES) | CLI_BIT(CLI_CHARTS) | CLI_BIT(CLI_LEGEND) },
    { "order", " MATCH [WORD]...", "Give an order, or one for each line of standard input",
      sandtable_order, 1, ANY_NUMBER, VIEWER_FLAGS | CLI_BIT(CLI_PREVIEW) },
    { "say", " MATCH TEXT...", "Talk to everyone at a match", sandtable_say, 2, ANY_NUMBER,
      CLI_BIT(CLI_NAME) | CLI_BIT(CLI_TEAM) | CLI_BIT(CLI_SPECTATORS) },
    { "chat", " MATCH", "Print all that has been said at a match", sandtable_chat, 1, 1,
      CLI_BIT(CLI_NAME) },
    { "hint", " MATCH", "Ask what the computer would do, and why", sandtable_hint, 1, 1,
      VIEWER_FLAGS },
    { "rule", " GAME|MATCH NUMBER", "Explain a rule that was cited", sandtable_rule, 2, ANY_NUMBER,
      CLI_BIT(CLI_NAME) },
    { "notices", " [on|off]", "Whether the host tells you when a match waits", sandtable_notices, 0,
      1, CLI_BIT(CLI_NAME) },
    { "login", " [NAME]", "Register or log in; with no name, say who you are", sandtable_login, 0,
      1, CLI_BIT(CLI_PASSWORD_STDIN) | CLI_BIT(CLI_CLUB_KEY) },
    { "password", "", "Set or change your password", sandtable_password, 0, 0,
      CLI_BIT(CLI_NAME) | CLI_BIT(CLI_PASSWORD_STDIN) },
    { "logout", "", "End this login, or all your others", sandtable_logout, 0, 0,
      CLI_BIT(CLI_NAME) | CLI_BIT(CLI_OTHERS) | CLI_BIT(CLI_YES) },
    { "unregister", "", "Delete your account", sandtable_unregister, 0, 0,
      CLI_BIT(CLI_NAME) | CLI_BIT(CLI_PASSWORD_STDIN) | CLI_BIT(CLI_YES) },
};

static size_t command_count(void)
{
    return COUNT(subcommands) + errand_count;
}

/* Those above, and then the team's errands. */
static struct subcommand command_at(size_t index)
{
    if (index < COUNT(subcommands))
        return subcommands[index];
    const struct errand *errand = &errands[index - COUNT(subcommands)];
    struct subcommand command = { errand->word, "",          errand->meaning, sandtable_errand, 1,
                                  ANY_NUMBER,   VIEWER_FLAGS };
    text_format(command.arguments, sizeof command.arguments, " MATCH%s", errand->arguments);
    return command;
}

static void print_commands(size_t first, size_t end)
{
    json_t *rows = json_array();
    for (size_t i = first; i < end; i++) {
        struct subcommand command = command_at(i);
        json_array_append_new(
            rows, json_pack("[s++, s]", "  ", command.name, command.arguments, command.meaning));
    }
    columns_print(NULL, rows);
    screen_end_line();
}

static void print_help(void)
{
    screen_line(PLAIN, "Usage: sandtable [COMMAND] [ARGUMENT]... [FLAG]...");
    screen_line(PLAIN, "Play board wargames on a Sandtable server. With no command: the lobby.");
    screen_end_line();
    print_commands(0, COUNT(subcommands));
    screen_line(PLAIN, "For teams:");
    print_commands(COUNT(subcommands), command_count());
    invocation_explain_flags(0);
    screen_end_line();
    screen_line(PLAIN, "'sandtable COMMAND --help' lists a command's own flags.");
}

static void print_subcommand_help(const struct subcommand *command)
{
    screen_line(PLAIN, "Usage: sandtable %s%s [FLAG]...", command->name, command->arguments);
    screen_line(PLAIN, "%s.", command->meaning);
    screen_end_line();
    invocation_explain_flags(command->flags);
}

static void print_version(const struct invocation *call)
{
    json_t *version =
        json_pack("{s:s, s:i}", "version", SANDTABLE_VERSION, "protocol", PROTOCOL_VERSION);
    if (!visit_printed_json(call, version))
        screen_line(PLAIN, "sandtable " SANDTABLE_VERSION);
    json_decref(version);
}

/* Prints the nearest if there is none. */
static bool find_subcommand(const char *name, struct subcommand *nearest)
{
    *nearest = command_at(0);
    for (size_t i = 0; i < command_count(); i++)
        if (text_distance(name, command_at(i).name) < text_distance(name, nearest->name))
            *nearest = command_at(i);
    if (strcmp(name, nearest->name) == 0)
        return true;
    if (text_distance(name, nearest->name) <= 2)
        screen_error("There is no command '%s'. Did you mean '%s'?", name, nearest->name);
    else
        screen_error("There is no command '%s'. 'sandtable --help' lists them.", name);
    return false;
}

static const char *take_word(struct invocation *call)
{
    if (!call->word_count)
        return NULL;
    call->word_count--;
    return text_lower(*call->words++);
}

static enum exit_code run(struct invocation *call, enum exit_code (*action)(struct invocation *))
{
    if (call->flags[CLI_JSON]) /* standard output is for the JSON alone */
        screen_open(screen_detect(stderr));
    pump_open();
    enum exit_code code = action(call);
    input_close();
    remote_free(call->remote);
    pump_close();
    return code;
}

static enum exit_code dispatch(struct invocation *call)
{
    const char *name = take_word(call);
    if (name && strcmp(name, "help") == 0) {
        call->flags[CLI_HELP] = "";
        name = take_word(call);
    }
    struct subcommand found;
    const struct subcommand *command = name ? &found : NULL;
    if (name && !find_subcommand(name, &found))
        return EXIT_USAGE;
    call->command = name;
    if (call->flags[CLI_VERSION])
        print_version(call);
    else if (call->flags[CLI_HELP] && command)
        print_subcommand_help(command);
    else if (call->flags[CLI_HELP])
        print_help();
    else if (!invocation_has_only(call, command ? command->flags : 0, command ? name : "The lobby"))
        return EXIT_USAGE;
    else if (!command)
        return run(call, sandtable_lobby);
    else if (call->word_count >= command->least_words && call->word_count <= command->most_words)
        return run(call, command->run);
    else {
        screen_error("Usage: sandtable %s%s [FLAG]...", name, command->arguments);
        return EXIT_USAGE;
    }
    return EXIT_OK;
}

/* Were one closed, a socket would take its number and be read, or printed to. */
static void occupy_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
}

int main(int argc, char **argv)
{
    occupy_standard_streams();
    base_init();
    screen_open(screen_detect(stdout));
    struct invocation call = { 0 };
    enum exit_code code = invocation_read(&call, argc, argv) ? dispatch(&call) : EXIT_USAGE;
    if (screen_flush())
        return (int)code;
    if (screen_write_error() != EPIPE) /* a reader that has had enough needs no telling */
        screen_error("Cannot write standard output: %s.", strerror(screen_write_error()));
    return code == EXIT_OK ? EXIT_FAILED : (int)code;
}
