#include "engine/fields.h"

#include "common/text.h"
#include "engine/game.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct field header_fields[] = {
    NUMBER_FIELD(struct header, turn, INT16_MAX),
    SIDE_FIELD(struct header, resigned),
    SIDE_FIELD(struct header, draw_offered_by),
    NUMBER_FIELD(struct header, draw_offered_in, INT16_MAX),
    FLAG_FIELD(struct header, draw_agreed),
    FLAG_FIELD(struct header, out_of_time),
};
_Static_assert(sizeof(struct header) == COUNT(header_fields) * sizeof(int16_t),
               "a field has no row");

/* The header's section, then the game's, then NULL. */
static const struct section *section_at(const struct setting *setting, size_t index)
{
    static const struct section header = LOOSE_FIELDS(header_fields);
    const struct layout *layout = setting->game->layout;
    if (index == 0)
        return &header;
    return index <= layout->section_count ? &layout->sections[index - 1] : NULL;
}

static int row_count(const struct setting *setting, const struct section *section)
{
    if (!section->name || section->domain == DOMAIN_COUNT)
        return (int)section->capacity;
    return setting->names[section->domain].count;
}

static const char *row_name(const struct setting *setting, const struct section *section, int row,
                            char buffer[NAME_SIZE])
{
    if (section->domain != DOMAIN_COUNT)
        return name_of(setting, section->domain, row);
    text_format(buffer, NAME_SIZE, "%d", row + 1);
    return buffer;
}

static int row_named(const struct setting *setting, const struct section *section, const char *id)
{
    int64_t number;
    if (section->domain != DOMAIN_COUNT)
        return names_find(&setting->names[section->domain], id);
    return text_to_number(id, 1, (int64_t)section->capacity, &number) ? (int)number - 1 : NO_NAME;
}

static size_t cell_index(const struct section *section, int row, const struct field *field)
{
    return (section->offset + (size_t)row * section->stride + field->offset) / sizeof(int16_t);
}

static int16_t default_of(const struct field *field)
{
    return field->kind == FIELD_NAME ? NO_NAME : 0;
}

static void clear_section(int16_t *cells, const struct section *section)
{
    for (int row = 0; row < (int)section->capacity; row++)
        for (size_t i = 0; i < section->field_count; i++)
            cells[cell_index(section, row, &section->fields[i])] = default_of(&section->fields[i]);
}

void *state_new(const struct setting *setting)
{
    void *state = must_alloc(1, setting->game->layout->size);
    for (size_t i = 0; section_at(setting, i); i++)
        clear_section(state, section_at(setting, i));
    return state;
}

void *state_copy(const struct setting *setting, const void *state)
{
    size_t size = setting->game->layout->size;
    return memcpy(must_resize(NULL, 1, size), state, size);
}

static const struct section *section_named(const struct setting *setting, const char *name)
{
    for (size_t i = 0; section_at(setting, i); i++) {
        const struct section *section = section_at(setting, i);
        if (section->name && strcasecmp(section->name, name) == 0)
            return section;
    }
    return NULL;
}

void state_clear(const struct setting *setting, void *state, const char *section)
{
    const struct section *found = section_named(setting, section);
    if (found)
        clear_section(state, found);
}

/* Writing. */

static json_t *value_json(const struct setting *setting, const struct field *field, int16_t value)
{
    switch (field->kind) {
    case FIELD_FLAG:
        return json_boolean(value);
    case FIELD_ENUM:
        return json_string(field->values[value]);
    case FIELD_NAME:
        return value == NO_NAME ? json_null() : json_string(name_of(setting, field->domain, value));
    case FIELD_NUMBER:
        break;
    }
    return json_integer(value);
}

static json_t *child_of(json_t *parent, const char *key)
{
    if (!json_object_get(parent, key))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

struct comparison {
    const struct setting *setting;
    const int16_t *before;
    const int16_t *after;
    bool with_old_values;
    json_t *out;
};

static void write_row(const struct comparison *c, const struct section *section, int row)
{
    for (size_t i = 0; i < section->field_count; i++) {
        const struct field *field = &section->fields[i];
        size_t cell = cell_index(section, row, field);
        if (c->before[cell] == c->after[cell])
            continue;
        json_t *value = value_json(c->setting, field, c->after[cell]);
        if (c->with_old_values)
            value = json_pack("[o,o]", value_json(c->setting, field, c->before[cell]), value);
        json_t *parent = c->out;
        char buffer[NAME_SIZE];
        if (section->name)
            parent = child_of(child_of(parent, section->name),
                              row_name(c->setting, section, row, buffer));
        json_object_set_new(parent, field->name, value);
    }
}

/* Halving finds the few rows that a step has changed without a comparison for each. */
static void write_rows(const struct comparison *c, const struct section *section, int first,
                       int count)
{
    size_t cell = (section->offset + (size_t)first * section->stride) / sizeof(int16_t);
    if (section->name &&
        memcmp(c->before + cell, c->after + cell, (size_t)count * section->stride) == 0)
        return;
    if (count == 1) {
        write_row(c, section, first);
        return;
    }
    write_rows(c, section, first, count / 2);
    write_rows(c, section, first + count / 2, count - count / 2);
}

static json_t *write_changes(const struct setting *setting, const void *before, const void *after,
                             bool with_old_values)
{
    struct comparison comparison = { setting, before, after, with_old_values, json_object() };
    for (size_t i = 0; section_at(setting, i); i++) {
        const struct section *section = section_at(setting, i);
        write_rows(&comparison, section, 0, row_count(setting, section));
    }
    return comparison.out;
}

json_t *state_changes(const struct setting *setting, const void *before, const void *after)
{
    return write_changes(setting, before, after, false);
}

json_t *state_save(const struct setting *setting, const void *state)
{
    void *defaults = state_new(setting);
    json_t *saved = state_changes(setting, defaults, state);
    free(defaults);
    return saved;
}

json_t *state_delta(const struct setting *setting, const void *before, const void *after)
{
    return write_changes(setting, before, after, true);
}

/* Reading. */

struct loading {
    const struct setting *setting;
    int16_t *cells;
    bool is_delta;
    enum delta_end end;
    struct verdict *why;
};

static bool read_enum(const struct field *field, const char *text, int16_t *out,
                      struct verdict *why)
{
    char known[MESSAGE_SIZE] = "";
    for (int16_t i = 0; field->values[i]; i++) {
        if (text && strcasecmp(field->values[i], text) == 0) {
            *out = i;
            return true;
        }
        text_append(known, sizeof known, "%s%s", i ? ", " : "", field->values[i]);
    }
    return reject(why, "must be one of %s", known);
}

static bool read_value(const struct loading *l, const struct field *field, const json_t *value,
                       int16_t *out)
{
    const char *text = json_string_value(value);
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : INT32_MIN;
    switch (field->kind) {
    case FIELD_FLAG:
        *out = json_is_true(value);
        return json_is_boolean(value) || reject(l->why, "must be true or false");
    case FIELD_ENUM:
        return read_enum(field, text, out, l->why);
    case FIELD_NAME:
        *out = names_find(&l->setting->names[field->domain], text);
        return *out != NO_NAME || json_is_null(value) ||
               reject(l->why, "must name a %s, and '%.40s' does not", domain_nouns[field->domain],
                      text ? text : "its value");
    case FIELD_NUMBER:
        break;
    }
    if (number < field->least || number > field->most)
        return reject(l->why, "must be a whole number from %d to %d", field->least, field->most);
    *out = (int16_t)number;
    return true;
}

/* `id` is the row's name as it was written; NULL in a section without rows. */
static bool read_cell(const struct loading *l, const struct section *section, int row,
                      const char *id, const struct field *field, const json_t *value)
{
    if (read_value(l, field, l->is_delta ? json_array_get(value, l->end) : value,
                   &l->cells[cell_index(section, row, field)]))
        return true;
    char cause[MESSAGE_SIZE];
    text_format(cause, sizeof cause, "%s", l->why ? l->why->message : "");
    return id ? reject(l->why, "%s.%s.%s %s", section->name, id, field->name, cause)
              : reject(l->why, "%s %s", field->name, cause);
}

static const struct field *field_named(const struct section *section, const char *name)
{
    for (size_t i = 0; i < section->field_count; i++)
        if (strcasecmp(section->fields[i].name, name) == 0)
            return &section->fields[i];
    return NULL;
}

static bool read_row(const struct loading *l, const struct section *section, const char *id,
                     const json_t *values)
{
    int row = row_named(l->setting, section, id);
    if (row == NO_NAME)
        return reject(l->why, "%s.%.40s does not name one %s", section->name, id,
                      section->domain == DOMAIN_COUNT ? "row" : domain_nouns[section->domain]);
    if (!json_is_object(values))
        return read_cell(l, section, row, id, &section->fields[0], values);
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)values, name, value) {
        const struct field *field = field_named(section, name);
        if (!field)
            return reject(l->why, "%s.%s.%.40s is an unknown key", section->name, id, name);
        if (!read_cell(l, section, row, id, field, value))
            return false;
    }
    return true;
}

static bool read_section(const struct loading *l, const struct section *section, const json_t *rows)
{
    if (!json_is_object(rows))
        return reject(l->why, "%s must be an object", section->name);
    const char *id;
    json_t *values;
    json_object_foreach ((json_t *)rows, id, values)
        if (!read_row(l, section, id, values))
            return false;
    return true;
}

static bool read_member(const struct loading *l, const char *name, const json_t *value)
{
    const struct section *named = section_named(l->setting, name);
    if (named)
        return read_section(l, named, value);
    for (size_t i = 0; section_at(l->setting, i); i++) {
        const struct section *section = section_at(l->setting, i);
        const struct field *field = section->name ? NULL : field_named(section, name);
        if (field)
            return read_cell(l, section, 0, NULL, field, value);
    }
    return reject(l->why, "%.40s is an unknown key", name);
}

static bool read_state(const struct loading *l, const json_t *saved)
{
    if (!json_is_object(saved))
        return reject(l->why, "a state must be an object");
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)saved, name, value)
        if (!read_member(l, name, value))
            return false;
    return true;
}

bool state_lay_over(const struct setting *setting, void *state, const json_t *saved,
                    struct verdict *why)
{
    return read_state(&(struct loading){ setting, state, .why = why }, saved);
}

bool state_apply(const struct setting *setting, void *state, const json_t *delta,
                 enum delta_end end, struct verdict *why)
{
    return read_state(&(struct loading){ setting, state, true, end, why }, delta);
}
