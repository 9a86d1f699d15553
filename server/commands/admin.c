/* admin.c: `sandtable-server admin`, which works whether or not a server is running. */
#include "api/host_tasks.h"
#include "api/passwords.h"
#include "commands/commands.h"
#include "commands/config.h"
#include "common/text.h"
#include "match/loading.h"
#include "runtime/encode.h"
#include "store/copies.h"
#include "store/survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_COLUMNS = 12, NEW_PASSWORD_SIZE = 20 + 1, MATCHES_BETWEEN_TIDYINGS = 256 };

static const char usage[] =
    "Usage: sandtable-server admin ACTION [ARGUMENT]... [OPTION]...\n"
    "\n"
    "Looks after players and matches. Only 'restore' needs the server stopped.\n"
    "\n"
    "  list [players|matches]  list them, private matches too\n"
    "  ban NAME, unban NAME    shut a player out, or let him in again\n"
    "  reset NAME              log a player out everywhere, and print a new password for him\n"
    "  end MATCH [REASON]...   end a match with no winner\n"
    "  delete MATCH            remove a match and its chat for good\n"
    "  check                   look for damage in the file and in every match\n"
    "  restore BACKUP          put a backup in the database's place\n"
    "\n" DATABASE_FLAGS_USAGE "  --json              print 'list' and 'check' as JSON\n";

static bool blame_database(const struct config *config, const struct verdict *cause,
                           struct verdict *why)
{
    return reject(why, "cannot use the database %s: %s", config->database, cause->message);
}

static struct store *open_to_read(const struct config *config, struct verdict *why)
{
    struct verdict cause;
    struct store *store = store_open_reader(config->database, &cause);
    if (!store)
        blame_database(config, &cause, why);
    return store;
}

static void print_json(json_t *value)
{
    char *text = encode_json_new(value);
    puts(text);
    free(text);
}

/* Prints a row, or its keys, if `print`; and widens the columns to fit it. */
static void lay_out(json_t *row, bool keys, int widths[MOST_COLUMNS], bool print)
{
    size_t column = 0;
    const char *key;
    json_t *value;
    json_object_foreach (row, key, value) {
        char cell[MESSAGE_SIZE];
        if (keys || json_is_string(value))
            text_format(cell, sizeof cell, "%s", keys ? key : json_string_value(value));
        else
            text_format(cell, sizeof cell, "%lld", (long long)json_integer_value(value));
        int width = 0;
        for (const char *at = cell; text_next(&at);)
            width++;
        widths[column] = width > widths[column] ? width : widths[column];
        if (print && column + 1 == json_object_size(row))
            puts(cell);
        else if (print)
            printf("%s%*s", cell, widths[column] - width + 2, "");
        column++;
    }
}

static void print_table(const char *what, const json_t *rows)
{
    int widths[MOST_COLUMNS] = { 0 };
    if (!json_array_size(rows))
        printf("There are no %s.\n", what);
    for (int pass = 0; pass < 2; pass++) {
        lay_out(json_array_get(rows, 0), true, widths, pass);
        for (size_t i = 0; i < json_array_size(rows); i++)
            lay_out(json_array_get(rows, i), false, widths, pass);
    }
}

static bool list(const struct config *config, struct verdict *why)
{
    const char *only = config->operand_count > 1 ? config->operands[1] : NULL;
    bool players = !only || strcasecmp(only, "players") == 0;
    bool matches = !only || strcasecmp(only, "matches") == 0;
    if (!players && !matches)
        return reject(why, "it can list 'players' or 'matches', not '%.40s'", only);
    struct store *store = open_to_read(config, why);
    if (!store)
        return false;
    json_t *lists = json_object();
    bool read = (!players || !json_object_set_new(lists, "players", store_list_players(store))) &&
                (!matches || !json_object_set_new(lists, "matches", store_list_matches(store)));
    store_close_reader(store);
    if (read && config->json)
        print_json(json_incref(lists));
    if (read && !config->json && players)
        print_table("players", json_object_get(lists, "players"));
    if (read && !config->json && matches) {
        fputs(players ? "\n" : "", stdout);
        print_table("matches", json_object_get(lists, "matches"));
    }
    json_decref(lists);
    return read || reject(why, "%s cannot be read", config->database);
}

static void examine_matches(struct store *store, struct shelf *shelf, const json_t *matches,
                            json_t *damage)
{
    for (size_t i = 0; i < json_array_size(matches); i++) {
        const char *code = json_string_value(json_object_get(json_array_get(matches, i), "match"));
        struct verdict why;
        char shown[MESSAGE_SIZE];
        if (!match_examine(store, shelf, code, &why)) {
            text_copy_safe(shown, sizeof shown, why.message);
            json_array_append_new(damage, json_sprintf("match %s: %s", code, shown));
        }
        if (i % MATCHES_BETWEEN_TIDYINGS == 0)
            shelf_tidy(shelf);
    }
}

static bool check(const struct config *config, struct verdict *why)
{
    struct store *store = open_to_read(config, why);
    struct shelf *shelf = store ? shelf_new(NULL, why) : NULL;
    if (!shelf) {
        store_close_reader(store);
        return false;
    }
    json_t *matches = store_list_matches(store);
    json_t *damage = store_find_damage(store);
    if (!damage || !matches) {
        json_decref(damage);
        damage = json_pack("[s]", "SQLite cannot read all of the file");
    }
    examine_matches(store, shelf, matches, damage);
    size_t faults = json_array_size(damage);
    if (config->json)
        print_json(json_pack("{sI sO}", "matches", (json_int_t)json_array_size(matches), "damage",
                             damage));
    for (size_t i = 0; !config->json && i < faults; i++)
        puts(json_string_value(json_array_get(damage, i)));
    if (!config->json && !faults)
        printf("The database is sound. Matches opened: %zu.\n", json_array_size(matches));
    json_decref(damage);
    json_decref(matches);
    shelf_free(shelf);
    store_close_reader(store);
    return !faults || reject(why, "%s is damaged", config->database);
}

static bool restore(const struct config *config, struct verdict *why)
{
    char aside[PATH_MAX];
    if (!store_restore(config->database, config->operands[1], aside, why))
        return false;
    printf("%s is restored.\n", config->database);
    if (*aside)
        printf("What it held is in %s.\n", aside);
    return true;
}

/* With no server running, this process stands in for one, but sets nothing else going. */
static bool carry_out_alone(const struct config *config, struct task *task, struct verdict *why)
{
    uv_loop_t *loop = uv_default_loop();
    struct shelf *shelf = shelf_new(NULL, why);
    struct store *store = shelf ? store_open(loop, config->database, why) : NULL;
    bool stored = false;
    if (store) {
        struct hall *hall = hall_new(loop, store, shelf, (struct hall_settings){ .asleep = true });
        struct api *api = api_new(hall, &config->limits, NULL);
        host_task_carry_out(api, task);
        api_finish(api);
        stored = !store_tally(store).failures || reject(why, "it cannot be written to");
        api_free(api);
        hall_free(hall);
        store_close(store);
        uv_run(loop, UV_RUN_DEFAULT);
    }
    if (shelf)
        shelf_free(shelf);
    uv_loop_close(loop);
    return stored;
}

static bool submit(const struct config *config, struct task *task, struct verdict *why)
{
    struct verdict cause;
    text_format(task->action, sizeof task->action, "%s", text_lower(config->operands[0]));
    text_copy_safe(task->subject, sizeof task->subject, text_trim(config->operands[1]));
    if (!store_exists(config->database, &cause) ||
        !(store_is_in_use(config->database) ? store_run_task(config->database, task, &cause)
                                            : carry_out_alone(config, task, &cause)))
        return blame_database(config, &cause, why);
    if (!task->succeeded)
        return reject(why, "%s", task->outcome);
    puts(task->outcome);
    return true;
}

static bool change_player(const struct config *config, struct verdict *why)
{
    return submit(config, &(struct task){ 0 }, why);
}

static bool reset(const struct config *config, struct verdict *why)
{
    struct task task = { 0 };
    char password[NEW_PASSWORD_SIZE];
    secret_draw(password, sizeof password);
    if (!password_hash(password, task.detail))
        return reject(why, "there is not enough memory to hash a password");
    if (!submit(config, &task, why))
        return false;
    printf("New password: %s\n", password);
    return true;
}

static bool change_match(const struct config *config, struct verdict *why)
{
    struct task task = { 0 };
    for (size_t i = 2; i < config->operand_count; i++) {
        if (!text_is_safe(config->operands[i]))
            return reject(why, "the reason must be printable text");
        text_append(task.detail, sizeof task.detail, "%s%s", i > 2 ? " " : "", config->operands[i]);
    }
    text_lower(config->operands[1]);
    return submit(config, &task, why);
}

static const struct action {
    const char *name;
    const char *arguments;
    size_t least, most; /* of them */
    bool (*run)(const struct config *config, struct verdict *why);
} actions[] = {
    { "list", "[players|matches]", 0, 1, list },
    { "ban", "NAME", 1, 1, change_player },
    { "unban", "NAME", 1, 1, change_player },
    { "reset", "NAME", 1, 1, reset },
    { "end", "MATCH [REASON]...", 1, SIZE_MAX, change_match },
    { "delete", "MATCH", 1, 1, change_match },
    { "check", "nothing more", 0, 0, check },
    { "restore", "BACKUP", 1, 1, restore },
};

static enum exit_code administer(const struct config *config, struct verdict *why)
{
    size_t count = config->operand_count;
    for (const struct action *each = actions; count && each < actions + COUNT(actions); each++) {
        if (strcasecmp(each->name, config->operands[0]) != 0)
            continue;
        if (count - 1 >= each->least && count - 1 <= each->most)
            return each->run(config, why) ? EXIT_OK : EXIT_FAILED;
        verdict_set(why, NULL, "'%s' takes %s", each->name, each->arguments);
        return EXIT_USAGE;
    }
    if (count)
        verdict_set(why, NULL, "there is no action '%.40s'", config->operands[0]);
    else
        verdict_set(why, NULL, "name an action, such as 'list'");
    return EXIT_USAGE;
}

enum exit_code command_admin(int argc, char **argv)
{
    return config_run(argc, argv, CONFIG_FOR_DATABASE, usage, administer);
}
