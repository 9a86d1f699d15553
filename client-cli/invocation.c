#include "client-cli/invocation.h"

#include "client-cli/draw/columns.h"
#include "client-cli/fullscreen/display.h"
#include "client-cli/terminal/screen.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* getopt returns this plus the flag, which no short option can be mistaken for. */
enum { FIRST_FLAG_CODE = 256 };

#define COMMON_FLAGS                                                                       \
    (CLI_BIT(CLI_SERVER) | CLI_BIT(CLI_CA_FILE) | CLI_BIT(CLI_JSON) | CLI_BIT(CLI_PLAIN) | \
     CLI_BIT(CLI_HELP) | CLI_BIT(CLI_VERSION))

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *meaning;
} flag_table[CLI_FLAG_COUNT] = {
    [CLI_SIDE] = { "side", "SIDE",
                   "A side (default: the first), 'both' for solitaire, or 'none' to organise" },
    [CLI_OPTION] = { "option", "K=V", "Set one of the game's options; may be repeated" },
    [CLI_OPPONENT] = { "opponent", "LEVEL", "Play the computer; 'games' lists the levels" },
    [CLI_CLOCK] = { "clock", "CLOCK",
                    "none; live, as 20m+10s or 3m/turn; by correspondence, as 2d or 36h" },
    [CLI_EXPIRY] = { "expiry", "WHAT", "When time runs out: 'defaults' are played, or 'forfeit'" },
    [CLI_HINTS] = { "hints", "yes|no", "Whether players may ask the computer for advice" },
    [CLI_PRIVATE] = { "private", NULL, "Let only those invited watch" },
    [CLI_HOLD] = { "hold", NULL, "As organiser, hold the start until all are ready" },
    [CLI_ABSENCE] = { "absence", "SECONDS",
                      "How long a commander is away before he may be relieved" },
    [CLI_PLAY] = { "play", NULL, "Go straight to the match" },
    [CLI_RESUME] = { "resume", NULL, "Take your unfinished match of this kind, if there is one" },
    [CLI_NAME] = { "name", "NAME", "Act as this player; 'new' and 'join' register a free name" },
    [CLI_PASSWORD_STDIN] = { "password-stdin", NULL, "Read the password from standard input" },
    [CLI_CLUB_KEY] = { "club-key", "KEY", "To sign up at a club; default: $SANDTABLE_CLUB_KEY" },
    [CLI_OTHERS] = { "others", NULL, "End every login of yours but this one instead" },
    [CLI_YES] = { "yes", NULL, "Do it without asking" },
    [CLI_AS] = { "as", "AUDIENCE", "A side of yours, or 'public'; after the match any, or 'all'" },
    [CLI_MINE] = { "mine", NULL, "Only your own matches" },
    [CLI_LIVE] = { "live", NULL, "Only those being played, with how many are watching" },
    [CLI_EXEC] = { "exec", "COMMAND",
                   "Then run this for each, given $SANDTABLE_MATCH, and JSON as input" },
    [CLI_FOREVER] = { "forever", NULL, "Go on waiting, and tell of each new turn" },
    [CLI_ALL] = { "all", NULL, "All of it, however long" },
    [CLI_OVERVIEW] = { "overview", NULL, "The whole board on one screen" },
    [CLI_UNITS] = { "units", NULL, "List the pieces instead, or those that fit the words" },
    [CLI_PLACES] = { "places", NULL, "List the places instead" },
    [CLI_CHARTS] = { "charts", NULL, "Print the game's charts instead" },
    [CLI_LEGEND] = { "legend", NULL, "Explain the map's marks instead" },
    [CLI_TEAM] = { "team", NULL, "To your own side only" },
    [CLI_SPECTATORS] = { "spectators", NULL, "To those who only watch" },
    [CLI_PREVIEW] = { "preview", NULL, "Print the route or odds, and change nothing" },
    [CLI_POSITION] = { "position", "STEP", "Only that step, as a position for a bug report" },
    [CLI_SERVER] = { "server", "URL", "Default: $SANDTABLE_SERVER, else " DEFAULT_SERVER },
    [CLI_CA_FILE] = { "ca-file", "FILE",
                      "Also trust this authority for wss://; default: $SANDTABLE_CA_FILE" },
    [CLI_JSON] = { "json", NULL, "Print JSON" },
    [CLI_PLAIN] = { "plain", NULL, "Print line by line, instead of filling the screen" },
    [CLI_HELP] = { "help", NULL, "Print this help" },
    [CLI_VERSION] = { "version", NULL, "Print the version" },
};

static bool take_flag(struct invocation *call, enum cli_flag flag, const char *value)
{
    call->flags[flag] = value ? value : "";
    if (flag != CLI_OPTION)
        return true;
    if (call->game_option_count == MOST_GAME_OPTIONS) {
        screen_error("There are more than %d options.", MOST_GAME_OPTIONS);
        return false;
    }
    call->game_options[call->game_option_count++] = value;
    return true;
}

static void report_bad_flag(int code, const char *argument)
{
    if (code == ':')
        screen_error("%s needs a value.", argument);
    else if (optopt > 0 && optopt < FIRST_FLAG_CODE)
        screen_error("There is no flag -%c. Put -- before words that begin with a dash.", optopt);
    else /* not its value, which may be a password */
        screen_error("There is no flag %.*s%s. --help lists them.", (int)strcspn(argument, "="),
                     argument, optopt ? " that takes a value" : "");
}

/* Whole names only: getopt would take --password SECRET for --password-stdin. */
static bool is_abbreviated(const char *argument, enum cli_flag flag)
{
    return strcspn(argument, "=") != strlen("--") + strlen(flag_table[flag].name);
}

/* Reads the flag at argv[optind], and steps past it and its value. */
static bool read_flag(struct invocation *call, int argc, char **argv)
{
    struct option options[CLI_FLAG_COUNT + 1] = { 0 };
    for (int i = 0; i < CLI_FLAG_COUNT; i++)
        options[i] = (struct option){ flag_table[i].name,
                                      flag_table[i].value ? required_argument : no_argument, NULL,
                                      FIRST_FLAG_CODE + i };
    const char *argument = argv[optind];
    int code = getopt_long(argc, argv, "+:h", options, NULL);
    enum cli_flag flag = code == 'h' ? CLI_HELP : (enum cli_flag)(code - FIRST_FLAG_CODE);
    if (code == '?' || code == ':' || (code != 'h' && is_abbreviated(argument, flag))) {
        report_bad_flag(code, argument);
        return false;
    }
    return take_flag(call, flag, optarg);
}

/* Chat may begin with a dash, as in "-1" or "--- well ---". There only --NAME is a flag. */
static bool is_flag(const struct invocation *call, const char *argument)
{
    if (argument[0] != '-' || !argument[1])
        return false;
    if (call->word_count < 2 || strcasecmp(call->words[0], "say") != 0)
        return true;
    char after_name = argument[strspn(argument, "-abcdefghijklmnopqrstuvwxyz")];
    return argument[1] == '-' && islower((unsigned char)argument[2]) &&
           (!after_name || after_name == '=');
}

bool invocation_read(struct invocation *call, int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (!text_is_utf8(argv[i])) {
            screen_error("Argument %d is not UTF-8.", i);
            return false;
        }
    }
    call->words = argv + 1; /* gathered over the arguments already read */
    for (bool flags_ended = false; optind < argc;) {
        if (!flags_ended && strcmp(argv[optind], "--") == 0) {
            flags_ended = true;
            optind++;
        } else if (flags_ended || !is_flag(call, argv[optind])) {
            call->words[call->word_count++] = argv[optind++];
        } else if (!read_flag(call, argc, argv)) {
            return false;
        }
    }
    return true;
}

bool invocation_has_only(const struct invocation *call, uint64_t allowed, const char *command)
{
    for (unsigned flag = 0; flag < CLI_FLAG_COUNT; flag++) {
        if (call->flags[flag] && !((allowed | COMMON_FLAGS) & CLI_BIT(flag))) {
            screen_error("%s takes no --%s. --help lists its flags.", command,
                         flag_table[flag].name);
            return false;
        }
    }
    return true;
}

const char *invocation_setting(const struct invocation *call, enum cli_flag flag,
                               const char *variable)
{
    const char *value = call->flags[flag] ? call->flags[flag] : getenv(variable);
    return value && *value ? value : NULL;
}

bool invocation_is_full_screen(const struct invocation *call)
{
    return !call->flags[CLI_PLAIN] && !call->flags[CLI_JSON] && display_is_possible();
}

void invocation_explain_flags(uint64_t allowed)
{
    json_t *rows = json_array();
    for (unsigned flag = 0; flag < CLI_FLAG_COUNT; flag++) {
        const char *value = flag_table[flag].value;
        if ((allowed | COMMON_FLAGS) & CLI_BIT(flag))
            json_array_append_new(rows, json_pack("[s+++, s]", "  --", flag_table[flag].name,
                                                  value ? " " : "", value ? value : "",
                                                  flag_table[flag].meaning));
    }
    columns_print(NULL, rows);
}

char *invocation_join_words(const struct invocation *call, size_t first)
{
    size_t size = 1;
    for (size_t i = first; i < call->word_count; i++)
        size += strlen(call->words[i]) + 1;
    char *text = must_alloc(size, 1);
    for (size_t i = first; i < call->word_count; i++)
        text_append(text, size, "%s%s", i > first ? " " : "", call->words[i]);
    return text;
}
