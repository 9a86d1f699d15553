#include "engine/action.h"

#include "common/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int draw_lot(struct action *action, int count)
{
    struct dice *dice = action->dice;
    dice->rolled++;
    int roll = dice->script_used < dice->script_count
                   ? (dice->script[dice->script_used++] - 1) % count + 1
                   : dice_roll(&dice->key, (uint64_t)dice->rolled, count);
    assert(action->untold_count < EVENT_DICE);
    assert(!action->untold_count || action->untold_faces == count);
    action->untold_faces = count;
    action->untold_rollers[action->untold_count] = (struct roller){ NO_SIDE };
    action->untold[action->untold_count++] = roll;
    action->final = true;
    return roll;
}

int roll_die(struct action *action)
{
    return draw_lot(action, DIE_FACES);
}

int roll_for(struct action *action, side_id side, struct worth worth)
{
    int roll = roll_die(action);
    action->untold_rollers[action->untold_count - 1] = (struct roller){ side, worth };
    return roll;
}

formation_id action_formation_of(const struct action *action, piece_id piece)
{
    return action->papers[piece_side(action->setting, piece)].chain.assigned[piece];
}

void action_assign(struct action *action, piece_id piece, piece_id like)
{
    side_id side = piece_side(action->setting, piece);
    papers_assign_piece(
        &action->papers[side], action->setting, piece,
        (formation_id)(like == NO_PIECE ? side : action_formation_of(action, like)));
}

struct event *tell(struct action *action, audience_set to, const char *kind, const char *rule,
                   const char *format, ...)
{
    action->events = must_resize(action->events, action->event_count + 1, sizeof *action->events);
    struct event *event = &action->events[action->event_count++];
    *event = (struct event){ .to = to, .kind = kind, .rule = rule, .piece = NO_PIECE };

    event->die_count = action->untold_count;
    event->faces = action->untold_faces;
    event->first_roll = action->dice->rolled - (int64_t)action->untold_count + 1;
    memcpy(event->dice, action->untold, sizeof event->dice);
    memcpy(event->rollers, action->untold_rollers, sizeof event->rollers);
    action->untold_count = 0;

    va_list arguments;
    va_start(arguments, format);
    text_vformat(event->text, sizeof event->text, format, arguments);
    va_end(arguments);
    return event;
}

void event_locate(struct event *event, piece_id piece, place_id place)
{
    event->piece = piece;
    if (place != NOWHERE && event->place_count < EVENT_PLACES)
        event->places[event->place_count++] = place;
}

static void append_dice(json_t *dice, const struct event *event)
{
    for (size_t i = 0; i < event->die_count; i++)
        json_array_append_new(dice, json_integer(event->dice[i]));
}

static json_t *roller_json(const struct game *game, struct roller roller)
{
    if (roller.side == NO_SIDE)
        return json_object();
    json_t *worth = json_array();
    for (size_t face = 0; face < DIE_FACES; face++)
        json_array_append_new(worth, json_integer(roller.worth.of_face[face]));
    return json_pack("{s:s, s:o}", "side", side_name(game, roller.side), "worth", worth);
}

static void add_rollers(json_t *json, const struct game *game, const struct event *event)
{
    json_t *rollers = json_array();
    bool favours = false;
    for (size_t i = 0; i < event->die_count; i++) {
        json_array_append_new(rollers, roller_json(game, event->rollers[i]));
        favours |= event->rollers[i].side != NO_SIDE;
    }
    if (favours)
        json_object_set(json, "rollers", rollers);
    json_decref(rollers);
}

static json_t *event_json(const struct setting *setting, const struct event *event)
{
    const char *piece =
        event->piece == NO_PIECE ? NULL : name_of(setting, DOMAIN_PIECE, event->piece);
    json_t *json = json_pack("{s:s, s:s, s:s*, s:s*}", "kind", event->kind, "text", event->text,
                             "rule", event->rule, "piece", piece);
    if (event->place_count)
        json_object_set_new(json, "places",
                            places_json(setting, event->places, event->place_count));
    if (event->die_count) {
        json_t *dice = json_array();
        append_dice(dice, event);
        json_object_set_new(json, "dice", dice);
        json_object_set_new(json, "roll", json_integer(event->first_roll));
        if (event->faces != DIE_FACES)
            json_object_set_new(json, "faces", json_integer(event->faces));
        add_rollers(json, setting->game, event);
    }
    return json;
}

void action_events(const struct action *action, json_t *heard[AUDIENCE_COUNT])
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        heard[audience] = json_array();
    for (size_t i = 0; i < action->event_count; i++) {
        json_t *event = event_json(action->setting, &action->events[i]);
        for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
            if (action->events[i].to & 1 << audience)
                json_array_append(heard[audience], event);
        json_decref(event);
    }
}

json_t *action_dice(const struct action *action)
{
    assert(action->untold_count == 0);
    json_t *dice = json_array();
    for (size_t i = 0; i < action->event_count; i++)
        append_dice(dice, &action->events[i]);
    return dice;
}

void action_release(struct action *action)
{
    free(action->events);
    action->events = NULL;
    action->event_count = 0;
}
