#include "commands/offline.h"

#include "common/json_file.h"
#include "common/json_lines.h"
#include "common/json_spelling.h"
#include "common/text.h"
#include "engine/papers.h"
#include "games/catalogue.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct arguments {
    bool help;
    const char *game;
    const char *scenario;
    const char *data;
    const char *position;
    int64_t seed;
    json_t *options;
};

bool offline_number(const char *flag, const char *value, int64_t least, int64_t *out,
                    struct verdict *why)
{
    return text_to_number(value, least, INT64_MAX, out) ||
           reject(why, "%s takes a whole number from %" PRId64 " up, not '%.40s'", flag, least,
                  value);
}

void offline_print(json_t *line)
{
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
    json_decref(line);
}

static bool read_option(json_t *options, const char *text, struct verdict *why)
{
    const char *equals = strchr(text, '=');
    return (equals && json_object_setn_new(options, text, (size_t)(equals - text),
                                           json_string(equals + 1)) == 0) ||
           reject(why, "--option takes KEY=VALUE, not '%.40s'", text);
}

static bool read_flag(const struct offline_command *command, struct arguments *arguments, int flag,
                      const char *word, struct verdict *why)
{
    switch (flag) {
    case 'h':
    case FLAG_HELP:
        arguments->help = true;
        return true;
    case FLAG_OPTION:
        return read_option(arguments->options, optarg, why);
    case FLAG_SEED:
        return offline_number("--seed", optarg, 0, &arguments->seed, why);
    case FLAG_DATA:
        arguments->data = optarg;
        return true;
    case FLAG_POSITION:
        arguments->position = optarg;
        return true;
    case ':':
        return reject(why, "%.40s needs a value", word);
    case '?':
        return reject(why, "there is no flag %.40s", word);
    default:
        return command->read_own_flag(command->own, flag, optarg, why);
    }
}

static bool read_arguments(const struct offline_command *command, int argc, char **argv,
                           struct arguments *arguments, struct verdict *why)
{
    for (int flag; (flag = getopt_long(argc, argv, ":h", command->flags, NULL)) != -1;)
        if (!read_flag(command, arguments, flag, argv[optind - 1], why))
            return false;
    if (argc - optind != 2)
        return arguments->help || reject(why, "name a game and a scenario");
    arguments->game = argv[optind];
    arguments->scenario = argv[optind + 1];
    return true;
}

static bool opens(const struct sandbox_terms *terms, struct verdict *why)
{
    struct sandbox trial;
    if (!sandbox_open(&trial, terms, why))
        return false;
    sandbox_close(&trial);
    return true;
}

/* The game's fields are read in any letter case as it is. */
static void respell_position(json_t *position, const json_t *files)
{
    json_t *spellings = json_object();
    json_t *own_keys = json_pack("{sn sn sn sn sn sn sn sn}", "about", "order", "options", "dice",
                                 "only", "team", PAGE_ASSIGNED, PAGE_STANDING);
    json_learn_spellings(spellings, files);
    json_learn_spellings(spellings, own_keys);
    json_respell(position, spellings);
    json_decref(own_keys);
    json_decref(spellings);
}

/* A position amends map.json under its key "map". */
static void blame_position(const struct game *game, const char *path, const char *message,
                           struct verdict *why)
{
    char amendment[MESSAGE_SIZE];
    const struct embedded_file *file;
    const char *place = catalogue_place_of_fault(game, message, &file);
    if (place)
        text_format(amendment, sizeof amendment, "%.*s.%s", (int)strcspn(message, "."), message,
                    place);
    int line = json_line_in_file(path, place ? amendment : message);
    if (line)
        verdict_set(why, NULL, "%s, line %d: %s", path, line, place ? amendment : message);
    else
        verdict_set(why, NULL, "%s: %s", path, message);
}

static enum exit_code run_from_position(const struct offline_command *command,
                                        struct sandbox_terms terms, const char *path,
                                        struct verdict *why)
{
    char error[MESSAGE_SIZE];
    json_t *position = json_file_read(path, error, sizeof error);
    struct verdict fault;
    enum exit_code code = EXIT_FAILED;
    respell_position(position, terms.files);
    terms.position = position;
    if (!position)
        (void)reject(why, "%s", error);
    else if (!opens(&terms, &fault))
        blame_position(terms.game, path, fault.message, why);
    else
        code = command->run(command->own, terms);
    json_decref(position);
    return code;
}

static enum exit_code run_with(const struct offline_command *command,
                               const struct arguments *arguments, struct verdict *why)
{
    const struct game *game = catalogue_find(arguments->game, why);
    if (!game)
        return EXIT_USAGE;
    json_t *files = catalogue_files(game, arguments->data, why);
    if (!files)
        return EXIT_FAILED;
    struct sandbox_terms terms = { game, files, arguments->scenario, arguments->options,
                                   .seed = (uint64_t)arguments->seed };
    enum exit_code code = EXIT_USAGE;
    if (opens(&terms, why))
        code = arguments->position ? run_from_position(command, terms, arguments->position, why)
                                   : command->run(command->own, terms);
    else
        catalogue_add_line(game, arguments->data, why);
    json_decref(files);
    return code;
}

enum exit_code offline_main(const struct offline_command *command, int argc, char **argv)
{
    struct arguments arguments = { .seed = 1, .options = json_object() };
    struct verdict why = { 0 };
    enum exit_code code = EXIT_OK;
    if (!read_arguments(command, argc, argv, &arguments, &why))
        code = EXIT_USAGE;
    else if (arguments.help)
        fputs(command->usage, stdout);
    else
        code = run_with(command, &arguments, &why);
    if (*why.message)
        fprintf(stderr, "sandtable-server %s: %s\n", command->name, why.message);
    if (code == EXIT_USAGE)
        fprintf(stderr, "Try 'sandtable-server %s --help'.\n", command->name);
    json_decref(arguments.options);
    return code;
}
