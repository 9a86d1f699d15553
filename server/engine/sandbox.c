#include "engine/sandbox.h"

#include "common/merge_patch.h"
#include "common/text.h"

static struct company sandbox_company(const struct sandbox_terms *terms)
{
    struct company company = { .seat_count = SIDE_COUNT,
                               .started = true,
                               .seed = dice_seed_from_number(terms->seed) };
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct seat *seat = &company.seats[side];
        text_format(seat->name, sizeof seat->name, "%s", side_name(terms->game, side));
        text_format(seat->role, sizeof seat->role, "commander");
        seat->side = side;
    }
    return company;
}

/* A key that names a data file patches that file. Returns a new ref to the other keys. */
static json_t *amend_files(json_t *files, const json_t *position)
{
    json_t *fields = json_object();
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)position, key, value) {
        if (json_object_get(files, key) && json_is_object(value))
            merge_patch_apply(json_object_get(files, key), value);
        else
            json_object_set(fields, key, value);
    }
    json_object_del(fields, "about");
    return fields;
}

static bool lay_table(struct sandbox *sandbox, const struct sandbox_terms *terms,
                      const json_t *fields, struct verdict *why)
{
    struct step step;
    sandbox->table = table_new(sandbox->setting, &sandbox->company, &step);
    step_release(&step);
    table_script_dice(sandbox->table, terms->dice, terms->die_count);
    bool laid = !json_object_size(fields) || table_arrange(sandbox->table, fields, &step, why);
    step_release(&step);
    return laid;
}

bool sandbox_open(struct sandbox *sandbox, const struct sandbox_terms *terms, struct verdict *why)
{
    json_t *files = json_deep_copy(terms->files);
    json_t *fields = amend_files(files, terms->position);
    *sandbox = (struct sandbox){
        .setting = setting_new(terms->game, files, terms->scenario, terms->options, why),
        .company = sandbox_company(terms),
    };
    bool opened = sandbox->setting && lay_table(sandbox, terms, fields, why);
    json_decref(files);
    json_decref(fields);
    if (!opened)
        sandbox_close(sandbox);
    return opened;
}

void sandbox_close(struct sandbox *sandbox)
{
    table_free(sandbox->table);
    setting_free(sandbox->setting);
    *sandbox = (struct sandbox){ 0 };
}
