/* atlas.c: loads a world for the tests of the data, and reads things off it. */
#include "tests/unit/games/operation-michael/atlas.h"

#include "common/merge_patch.h"
#include "games/catalogue.h"
#include "tests/unit/support/json.h"

static json_t *built_in;
static struct setting *setting;

/* Returns a new ref. */
static json_t *object_from(const char *inside)
{
    char text[READING_SIZE];
    text_format(text, sizeof text, "{%s}", inside);
    return json_from(text);
}

static void load(const char *scenario, const char *options, const char *amendments,
                 struct verdict *why)
{
    const struct game *game = catalogue_find("operation-michael", why);
    ck_assert_msg(game, "%s", why->message);
    if (!built_in)
        built_in = catalogue_files(game, NULL, why);
    ck_assert_msg(built_in, "%s", why->message);
    json_t *files = json_copy(built_in);
    json_t *chosen = object_from(options);
    json_t *patch = object_from(amendments);
    const char *name;
    json_t *change;
    json_object_foreach (patch, name, change) {
        json_object_set_new(files, name, json_deep_copy(json_object_get(files, name)));
        merge_patch_apply(json_object_get(files, name), change);
    }
    setting_free(setting);
    setting = setting_new(game, files, scenario, chosen, why);
    json_decref(patch);
    json_decref(chosen);
    json_decref(files);
}

const struct world *om_atlas_amend(const char *scenario, const char *options,
                                   const char *amendments)
{
    struct verdict why;
    load(scenario, options, amendments, &why);
    ck_assert_msg(setting, "%s", why.message);
    return setting->data;
}

const struct world *om_atlas_open(const char *scenario)
{
    return om_atlas_amend(scenario, "", "");
}

struct reading om_atlas_refusal(const char *scenario, const char *options, const char *amendments)
{
    struct verdict why;
    struct reading reading;
    load(scenario, options, amendments, &why);
    ck_assert_msg(!setting, "nothing is said against %s", amendments);
    text_format(reading.text, sizeof reading.text, "%s", why.message);
    return reading;
}

/* Takes `json`. */
static struct reading read_and_release(json_t *json, const char *path)
{
    struct reading reading = drill_read(json, path);
    json_decref(json);
    return reading;
}

struct reading om_atlas_board(const char *path)
{
    return read_and_release(setting_board(setting), path);
}

struct reading om_atlas_advice(void)
{
    json_t *warnings = json_array();
    om_advise(setting, warnings);
    return read_and_release(json_pack("{s:o}", "warnings", warnings), "warnings");
}

static int16_t number_of(enum domain domain, const char *name)
{
    int16_t number = names_find(&setting->names[domain], name);
    ck_assert_msg(number != NO_NAME, "there is no %s %s", domain_nouns[domain], name);
    return number;
}

place_id om_atlas_hex(const char *name)
{
    return number_of(DOMAIN_PLACE, name);
}

const struct ground *om_atlas_ground(const char *name)
{
    const struct world *world = setting->data;
    return &world->ground[om_atlas_hex(name)];
}

const struct counter *om_atlas_counter(const char *id)
{
    const struct world *world = setting->data;
    return &world->counters[number_of(DOMAIN_PIECE, id)];
}

bool om_atlas_has(const char *id)
{
    return names_find(&setting->names[DOMAIN_PIECE], id) != NO_NAME;
}

static void add_word(struct reading *reading, const char *word, const char *ending)
{
    text_append(reading->text, sizeof reading->text, "%s%s%s", *reading->text ? " " : "", word,
                ending);
}

struct reading om_atlas_arrivals(int turn, const char *hex)
{
    const struct world *world = setting->data;
    place_id place = om_atlas_hex(hex);
    struct reading reading = { "" };
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const struct start *start = &world->counters[unit].start;
        if (start->hex == place && start->turn == turn)
            add_word(&reading, unit_name(world, unit), start->face == BACK ? "(r)" : "");
    }
    return reading;
}

struct reading om_atlas_starters(const char *hex)
{
    return om_atlas_arrivals(0, hex);
}

struct reading om_atlas_objectives(void)
{
    const struct world *world = setting->data;
    struct reading reading = { "" };
    for (int i = 0; i < world->victory.hex_count; i++)
        add_word(&reading, place_name(world, world->victory.hexes[i]), "");
    return reading;
}
