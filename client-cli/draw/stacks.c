#include "client-cli/draw/stacks.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/picture.h"
#include "client-cli/fields.h"
#include "common/text.h"

#define GREY COLOUR(0x909090)

bool piece_is_hidden(const json_t *piece)
{
    return list_has_text(json_object_get(piece, "marks"), "hidden") ||
           !json_object_get(piece, "at");
}

static bool has_moved(const json_t *piece)
{
    return list_has_text(json_object_get(piece, "marks"), "moved");
}

struct look piece_look(const struct scene *scene, const json_t *piece)
{
    const char *side = field_text(piece, "side");
    colour paper = scene_side_colour(scene, side);
    bool team_mates = chain_is_team_mates(scene, piece);
    if (!screen_has_colour())
        return (struct look){ .bold = !team_mates && !has_moved(piece),
                              .faint = has_moved(piece),
                              .reverse = scene_is_first_side(scene, side) };
    if (piece_is_hidden(piece))
        return (struct look){ .ink = paper, .paper = WHITE, .bold = true };
    if (team_mates)
        return (struct look){ .ink = BLACK, .paper = colour_mix(paper, WHITE, 50) };
    if (has_moved(piece))
        return (struct look){ .ink = WHITE, .paper = colour_mix(paper, GREY, 55) };
    return (struct look){ .ink = WHITE, .paper = colour_mix(paper, BLACK, 12), .bold = true };
}

static int urgency(const struct scene *scene, const json_t *piece)
{
    return chain_is_team_mates(scene, piece) ? 0 : 1 + !has_moved(piece);
}

struct look stack_look(const struct scene *scene, const json_t *stack)
{
    const json_t *foremost = json_array_get(stack, 0);
    for (size_t i = 1; i < json_array_size(stack); i++)
        if (urgency(scene, json_array_get(stack, i)) > urgency(scene, foremost))
            foremost = json_array_get(stack, i);
    return piece_look(scene, foremost);
}

static const char *side_of(const json_t *stack)
{
    return field_text(json_array_get(stack, 0), "side");
}

static json_t *stack_for(const struct scene *scene, json_t *stacks, const json_t *piece)
{
    const char *place = scene_whereabouts(piece);
    const char *side = field_text(piece, "side");
    if (!json_object_get(stacks, place))
        json_object_set_new(stacks, place, json_array());
    json_t *here = json_object_get(stacks, place);
    for (size_t i = 0; i < json_array_size(here); i++)
        if (field_is(piece, "side", side_of(json_array_get(here, i))))
            return json_array_get(here, i);
    json_t *stack = json_array();
    json_array_insert_new(here, scene_is_first_side(scene, side) ? 0 : json_array_size(here),
                          stack);
    return stack;
}

/* One that is only remembered there lies under those that are seen. */
static json_int_t depth(const json_t *piece)
{
    return json_object_get(piece, "at") ? field_number(piece, "level") : INT32_MAX;
}

json_t *stacks_gather(const struct scene *scene)
{
    json_t *stacks = json_object();
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece) {
        if (!scene_place(scene, scene_whereabouts(piece)))
            continue;
        json_t *stack = stack_for(scene, stacks, piece);
        size_t at = json_array_size(stack);
        while (at && depth(json_array_get(stack, at - 1)) > depth(piece))
            at--;
        json_t *named = json_copy(piece);
        json_object_set_new(named, "id", json_string(id));
        json_array_insert_new(stack, at, named);
    }
    return stacks;
}

const char *stack_brackets(const struct scene *scene, const json_t *stack)
{
    return scene_is_first_side(scene, side_of(stack)) ? "[]" : "()";
}

static void write_labels(const struct scene *scene, const json_t *stack, size_t shown,
                         char out[STACK_TEXT_SIZE])
{
    const char *brackets = stack_brackets(scene, stack);
    size_t rest = json_array_size(stack) - shown;
    text_format(out, STACK_TEXT_SIZE, "%c", brackets[0]);
    for (size_t i = 0; i < shown; i++) {
        const json_t *piece = json_array_get(stack, i);
        text_append(out, STACK_TEXT_SIZE, "%s%s", i ? " " : "", field_text(piece, "label"));
        if (piece_is_hidden(piece))
            text_append(out, STACK_TEXT_SIZE, "%c", HIDDEN_SIGN);
    }
    if (rest)
        text_append(out, STACK_TEXT_SIZE, "%s%c%zu", shown ? " " : "", STACK_SIGN, rest);
    text_append(out, STACK_TEXT_SIZE, "%c", brackets[1]);
}

bool stack_text(const struct scene *scene, const json_t *stack, int room, char out[STACK_TEXT_SIZE])
{
    size_t count = json_array_size(stack);
    for (size_t shown = count; shown > 0; shown--) {
        write_labels(scene, stack, shown, out);
        if (screen_text_width(out) <= room)
            return shown == count;
    }
    text_format(out, STACK_TEXT_SIZE, "%c%s%c", stack_brackets(scene, stack)[0],
                field_text(json_array_get(stack, 0), "label"),
                count > 1 ? STACK_SIGN : HIDDEN_SIGN);
    if (screen_text_width(out) <= room && (count > 1 || piece_is_hidden(json_array_get(stack, 0))))
        return count == 1;
    write_labels(scene, stack, 0, out);
    return false;
}

void stack_count(const struct scene *scene, const json_t *stack, char out[STACK_TEXT_SIZE])
{
    const char *brackets = stack_brackets(scene, stack);
    text_format(out, STACK_TEXT_SIZE, "%c%zu%c", brackets[0], json_array_size(stack), brackets[1]);
}
