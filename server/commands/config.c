#include "commands/config.h"

#include "common/text.h"
#include "common/text_file.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 1 << 20, KEY_SIZE = 64, LONGEST_CLUB_KEY = 256, NEAR_MISS = 2 };

enum key {
    KEY_CONFIG, /* a file cannot give this, nor the next two */
    KEY_HELP,
    KEY_JSON,
    KEY_DB,
    KEY_DATA, /* these are for `serve` alone */
    KEY_NOTIFIER,
    KEY_CLOCK_FILE,
    KEY_TLS_CERT,
    KEY_TLS_KEY,
    KEY_LISTEN, /* those from KEY_DB up to here are paths */
    KEY_PUBLIC_URL,
    KEY_TRUSTED_PROXY,
    KEY_METRICS,
    KEY_CLUB_KEY,
    KEY_LIMIT,
    KEY_NO_RATE_LIMITS,
    KEY_COUNT,
};

static const struct option flags[KEY_COUNT + 1] = {
    [KEY_CONFIG] = { "config", required_argument },
    [KEY_HELP] = { "help", no_argument },
    [KEY_JSON] = { "json", no_argument },
    [KEY_DB] = { "db", required_argument },
    [KEY_DATA] = { "data", required_argument },
    [KEY_NOTIFIER] = { "notifier", required_argument },
    [KEY_CLOCK_FILE] = { "clock-file", required_argument },
    [KEY_TLS_CERT] = { "tls-cert", required_argument },
    [KEY_TLS_KEY] = { "tls-key", required_argument },
    [KEY_LISTEN] = { "listen", required_argument },
    [KEY_PUBLIC_URL] = { "public-url", required_argument },
    [KEY_TRUSTED_PROXY] = { "trusted-proxy", required_argument },
    [KEY_METRICS] = { "metrics", required_argument },
    [KEY_CLUB_KEY] = { "club-key", required_argument },
    [KEY_LIMIT] = { "limit", required_argument },
    [KEY_NO_RATE_LIMITS] = { "no-rate-limits", no_argument },
};

static char *keep(struct config *config, const char *text)
{
    config->kept = must_resize(config->kept, config->kept_count + 1, sizeof *config->kept);
    return config->kept[config->kept_count++] = must_copy(text);
}

void config_release(struct config *config)
{
    for (size_t i = 0; i < config->kept_count; i++)
        free(config->kept[i]);
    free(config->kept);
    free(config->operands);
}

/* In lower case, with `joint` between its words. */
static void spell_key(const char *given, char joint, char out[KEY_SIZE])
{
    text_format(out, KEY_SIZE, "%s", given + strspn(given, "-"));
    for (char *at = text_lower(out); (at = strpbrk(at, "-_ ")); at++)
        *at = joint;
}

static bool set_limit(struct config *config, char *setting, struct verdict *why)
{
    char *equals = strchr(setting, '=');
    if (!equals)
        return reject(why, "'%.60s' is not NAME=VALUE", setting);
    *equals = '\0';
    char name[KEY_SIZE];
    enum limit limit;
    spell_key(text_trim(setting), '_', name);
    if (!limit_named(name, &limit))
        return reject(why, "there is no limit '%s'; 'serve --help' lists them", name);
    return limits_set(&config->limits, limit, text_trim(equals + 1), why);
}

static bool read_switch(const char *value, bool *out, struct verdict *why)
{
    static const char *const words[] = { "no", "yes", "false", "true", "off", "on", "0", "1" };
    for (size_t i = 0; i < COUNT(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *out = i % 2;
            return true;
        }
    }
    return reject(why, "say yes or no, not '%.40s'", value);
}

/* `value` is kept. */
static bool set(struct config *config, enum key key, char *value, struct verdict *why)
{
    const char **const texts[KEY_COUNT] = {
        [KEY_DB] = &config->database,
        [KEY_DATA] = &config->data,
        [KEY_NOTIFIER] = &config->hall.notifier,
        [KEY_CLOCK_FILE] = &config->hall.clock_file,
        [KEY_TLS_CERT] = &config->net.certificate,
        [KEY_TLS_KEY] = &config->net.private_key,
    };
    switch (key) {
    case KEY_LISTEN:
        return address_read(value, &config->net.listen, why);
    case KEY_PUBLIC_URL:
        return site_read(value, &config->net.public_site, why);
    case KEY_TRUSTED_PROXY:
        config->net.proxies.count = 0;
        return networks_add(&config->net.proxies, value, why);
    case KEY_METRICS:
        config->net.monitors.count = 0;
        return networks_add(&config->net.monitors, value, why);
    case KEY_CLUB_KEY:
        config->club_key = text_trim(value);
        return (*config->club_key && text_is_safe(config->club_key) &&
                strlen(config->club_key) <= LONGEST_CLUB_KEY) ||
               reject(why, "it must be printable text of 1 to %d bytes", LONGEST_CLUB_KEY);
    case KEY_LIMIT:
        return set_limit(config, value, why);
    case KEY_NO_RATE_LIMITS:
        return read_switch(value, &config->no_rate_limits, why);
    default:
        if (texts[key])
            *texts[key] = value;
        config->help |= key == KEY_HELP;
        config->json |= key == KEY_JSON;
        return true;
    }
}

static bool fail_as_unknown(const char *name, struct verdict *why)
{
    char as_limit[KEY_SIZE];
    const char *near = NULL;
    spell_key(name, '_', as_limit);
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (text_distance(as_limit, limit_name(limit)) <= NEAR_MISS)
            near = limit_name(limit);
    for (enum key key = KEY_DB; key < KEY_COUNT; key++)
        if (text_distance(name, flags[key].name) <= NEAR_MISS)
            near = flags[key].name;
    return reject(why, "there is no setting '%s'%s%s%s", name, near ? "; did you mean '" : "",
                  near ? near : "", near ? "'?" : "");
}

/* Drops quotes around the value, or else a comment after it. */
static char *bare_value(char *value)
{
    value = text_trim(value);
    char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (closing) {
        const char *rest = text_trim(closing + 1);
        if (!*rest || *rest == '#') {
            *closing = '\0';
            return value + 1;
        }
    }
    for (char *at = value; (at = strchr(at, '#')); at++)
        if (at == value || at[-1] == ' ' || at[-1] == '\t')
            *at = '\0';
    return text_trim(value);
}

/* A file's paths start from its own folder. */
static char *keep_value(struct config *config, const char *file, enum key key, const char *value)
{
    char path[PATH_MAX];
    const char *slash = strrchr(file, '/');
    if (key >= KEY_LISTEN || *value == '/')
        return keep(config, value);
    text_format(path, sizeof path, "%.*s/%s", slash ? (int)(slash - file) : 1, slash ? file : ".",
                value);
    return keep(config, path);
}

struct reading {
    const char *path;
    size_t line;
    size_t given_at[KEY_COUNT + LIMIT_COUNT];
};

static bool is_first_time(struct reading *reading, size_t slot, const char *name,
                          struct verdict *why)
{
    size_t earlier = reading->given_at[slot];
    reading->given_at[slot] = reading->line;
    return !earlier || reject(why, "%s was set on line %zu already", name, earlier);
}

static bool read_line(struct config *config, struct reading *reading, char *line,
                      struct verdict *why)
{
    if (!*line || *line == '#' || *line == ';')
        return true;
    char *equals = strchr(line, '=');
    if (!equals)
        return reject(why, "a line must be KEY = VALUE");
    *equals = '\0';
    const char *value = bare_value(equals + 1);
    char name[KEY_SIZE];
    enum limit limit;
    spell_key(text_trim(line), '_', name);
    if (limit_named(name, &limit))
        return is_first_time(reading, KEY_COUNT + limit, name, why) &&
               limits_set(&config->limits, limit, value, why);
    spell_key(line, '-', name);
    enum key key = KEY_DB;
    while (key < KEY_COUNT && strcmp(flags[key].name, name) != 0)
        key++;
    if (key == KEY_COUNT)
        return fail_as_unknown(name, why);
    if (!*value)
        return reject(why, "%s needs a value", name);
    struct verdict cause;
    return (key == KEY_LIMIT || is_first_time(reading, key, name, why)) &&
           (set(config, key, keep_value(config, reading->path, key, value), &cause) ||
            reject(why, "%s: %s", name, cause.message));
}

bool config_read_text(struct config *config, const char *path, char *text, struct verdict *why)
{
    struct reading reading = { path };
    while (*text) {
        char *line = text;
        char *end = text + strcspn(text, "\r\n");
        text = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        *end = '\0';
        reading.line++;
        struct verdict cause;
        if (!read_line(config, &reading, text_trim(line), &cause))
            return reject(why, "%s, line %zu: %s", path, reading.line, cause.message);
    }
    return true;
}

static bool read_file(struct config *config, const char *path, struct verdict *why)
{
    char error[MESSAGE_SIZE];
    char *text = text_file_read(path, LARGEST_FILE, error, sizeof error);
    bool read = text ? config_read_text(config, path, text, why) : reject(why, "%s", error);
    free(text);
    return read;
}

static bool is_offered(enum key key, enum config_use use)
{
    return use == CONFIG_TO_SERVE ? key != KEY_JSON : key <= KEY_DB;
}

static bool take_flag(struct config *config, enum key key, bool files, struct verdict *why)
{
    struct verdict cause;
    if (files || key == KEY_CONFIG)
        return !files || key != KEY_CONFIG || read_file(config, optarg, why);
    return set(config, key, keep(config, optarg ? optarg : "yes"), &cause) ||
           reject(why, "--%s: %s", flags[key].name, cause.message);
}

/* Goes through the arguments twice: for the files, and then for what overrides them. */
static bool read_arguments(int argc, char **argv, enum config_use use, bool files,
                           struct config *config, struct verdict *why)
{
    enum { OPERAND = 1 };
    config->operand_count = 0;
    optind = 0;
    for (int at = 1, key = 0, found; (found = getopt_long(argc, argv, "-:h", flags, &key)) != -1;
         at = optind) {
        key = found == 'h' ? KEY_HELP : key;
        if (found == OPERAND)
            config->operands[config->operand_count++] = optarg;
        else if (found == ':' || (optarg && !*optarg))
            return reject(why, "%.40s needs a value", argv[at]);
        else if (found == '?' || !is_offered((enum key)key, use))
            return reject(why, "there is no option '%.40s'", argv[at]);
        else if (!take_flag(config, (enum key)key, files, why))
            return false;
    }
    while (optind < argc)
        config->operands[config->operand_count++] = argv[optind++];
    return use != CONFIG_TO_SERVE || !config->operand_count ||
           reject(why, "'%.40s' is not an option", config->operands[0]);
}

static bool choose_database(struct config *config, struct verdict *why)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char path[PATH_MAX];
    if (data_home && *data_home == '/')
        text_format(path, sizeof path, "%s/sandtable/sandtable.db", data_home);
    else if (home && *home)
        text_format(path, sizeof path, "%s/.local/share/sandtable/sandtable.db", home);
    else
        return reject(why, "HOME is not set, so name the database with --db");
    config->database = keep(config, path);
    return true;
}

static bool read_config(int argc, char **argv, enum config_use use, struct config *out,
                        struct verdict *why)
{
    *out = (struct config){ .limits = limits_by_default(),
                            .operands = must_alloc((size_t)argc, sizeof *out->operands) };
    address_read(DEFAULT_LISTEN, &out->net.listen, NULL);
    if (!read_arguments(argc, argv, use, true, out, why) ||
        !read_arguments(argc, argv, use, false, out, why))
        return false;
    if (out->no_rate_limits)
        limits_lift(&out->limits);
    if (!out->net.certificate != !out->net.private_key)
        return reject(why, "tls-cert and tls-key must be given together");
    return out->database || out->help || choose_database(out, why);
}

static void print_limits(void)
{
    struct limits usual = limits_by_default();
    puts("\nLimits, and their defaults:");
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        printf("  %-30s%d\n", limit_name(limit), usual.most[limit]);
}

enum exit_code config_run(int argc, char **argv, enum config_use use, const char *usage,
                          enum exit_code (*run)(const struct config *, struct verdict *why))
{
    struct config config;
    struct verdict why;
    enum exit_code code = read_config(argc, argv, use, &config, &why) ? EXIT_OK : EXIT_USAGE;
    if (code == EXIT_OK && config.help) {
        fputs(usage, stdout);
        if (use == CONFIG_TO_SERVE)
            print_limits();
    } else if (code == EXIT_OK) {
        code = run(&config, &why);
    }
    if (code != EXIT_OK) {
        char shown[MESSAGE_SIZE];
        text_copy_safe(shown, sizeof shown, why.message);
        fprintf(stderr, "sandtable-server %s: %s\n", argv[0], shown);
    }
    if (code == EXIT_USAGE)
        fprintf(stderr, "'sandtable-server %s --help' lists the options.\n", argv[0]);
    config_release(&config);
    return code;
}
