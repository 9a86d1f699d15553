#include "engine/view.h"

#include "common/merge_patch.h"
#include "common/text.h"
#include "engine/fraction.h"
#include "engine/papers.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_GROWTH = 128 };

static int piece_count(const struct view *view)
{
    return view->setting->names[DOMAIN_PIECE].count;
}

struct view *view_new(const struct setting *setting, enum audience audience)
{
    struct view *view = must_alloc(1, sizeof *view);
    view->setting = setting;
    view->audience = audience;
    view->pieces = must_alloc((size_t)piece_count(view), sizeof *view->pieces);
    return view;
}

void view_free(struct view *view)
{
    if (!view)
        return;
    json_decref(view->accord);
    json_decref(view->pages);
    free(view->pieces);
    free(view->places);
    free(view->tracks);
    free(view);
}

static void add_place(struct view *view, struct place_view place)
{
    if (view->place_count % LIST_GROWTH == 0)
        view->places =
            must_resize(view->places, view->place_count + LIST_GROWTH, sizeof *view->places);
    view->places[view->place_count++] = place;
}

void view_control(struct view *view, place_id place, side_id side)
{
    if (side != NO_SIDE)
        add_place(view, (struct place_view){ place, side, NO_NAME, NOWHERE });
}

void view_mark_place(struct view *view, place_id place, int mark)
{
    add_place(view, (struct place_view){ place, NO_SIDE, (int16_t)mark, NOWHERE });
}

void view_mark_border(struct view *view, place_id place, place_id across, int mark)
{
    add_place(view, (struct place_view){ place, NO_SIDE, (int16_t)mark, across });
}

static struct track_view *add_track(struct view *view, const char *name)
{
    view->tracks = must_resize(view->tracks, view->track_count + 1, sizeof *view->tracks);
    struct track_view *track = &view->tracks[view->track_count++];
    *track = (struct track_view){ 0 };
    text_copy_safe(track->name, sizeof track->name, name);
    return track;
}

void view_track_number(struct view *view, const char *name, int number)
{
    add_track(view, name)->number = number;
}

void view_track_text(struct view *view, const char *name, const char *text)
{
    struct track_view *track = add_track(view, name);
    text_copy_safe(track->text, sizeof track->text, text);
}

/* Drawing each part as JSON. */

static const char *name_or_null(const struct view *view, enum domain domain, int number)
{
    return number == NO_NAME ? NULL : name_of(view->setting, domain, number);
}

static json_t *marks_json(const struct game *game, uint32_t marks)
{
    json_t *names = marks ? json_array() : NULL;
    for (unsigned bit = 0; game->marks[bit]; bit++)
        if (marks >> bit & 1)
            json_array_append_new(names, json_string(game->marks[bit]));
    return names;
}

/* A member that has gone is null in a patch. */
static void set_member(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value ? value : json_null());
}

static void set_text_if_new(json_t *object, const char *key, const char *was, const char *is)
{
    if (was != is && (!was || !is || strcmp(was, is) != 0))
        set_member(object, key, json_string(is));
}

static void set_name_if_new(json_t *object, const char *key, const struct view *view,
                            enum domain domain, int was, int is)
{
    if (was != is)
        set_member(object, key, json_string(name_or_null(view, domain, is)));
}

/* The patch from one drawing of a piece to another. From one that is not seen, it is the whole. */
static json_t *piece_patch(const struct view *view, const struct piece_view *was,
                           const struct piece_view *is)
{
    static const struct piece_view blank = {
        .side = NO_SIDE, .at = NOWHERE, .seen = NOWHERE, .left = NO_AMOUNT
    };
    const struct game *game = view->setting->game;
    json_t *patch = json_object();
    was = was && was->name ? was : &blank;
    set_name_if_new(patch, "side", view, DOMAIN_SIDE, was->side, is->side);
    set_text_if_new(patch, "name", was->name, is->name);
    set_text_if_new(patch, "label", was->label, is->label);
    set_text_if_new(patch, "kind", was->kind, is->kind);
    set_text_if_new(patch, "face", was->face, is->face);
    set_name_if_new(patch, "at", view, DOMAIN_PLACE, was->at, is->at);
    set_name_if_new(patch, "seen", view, DOMAIN_PLACE, was->seen, is->seen);
    if (was->left != is->left)
        set_member(patch, "left",
                   is->left == NO_AMOUNT
                       ? NULL
                       : json_string(fraction(is->left, game->move_fraction).text));
    if (was->level != is->level)
        set_member(patch, "level", is->level ? json_integer(is->level) : NULL);
    if (was->marks != is->marks)
        set_member(patch, "marks", marks_json(game, is->marks));
    return patch;
}

static json_t *pieces_json(const struct view *view)
{
    json_t *pieces = json_object();
    for (int i = 0; i < piece_count(view); i++)
        if (view->pieces[i].name)
            json_object_set_new(pieces, name_of(view->setting, DOMAIN_PIECE, i),
                                piece_patch(view, NULL, &view->pieces[i]));
    return pieces;
}

/* Takes `empty`, and returns the member borrowed. */
static json_t *member_or(json_t *object, const char *key, json_t *empty)
{
    if (!json_object_get(object, key))
        json_object_set(object, key, empty);
    json_decref(empty);
    return json_object_get(object, key);
}

static void add_once(json_t *names, const char *name)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (strcmp(json_string_value(json_array_get(names, i)), name) == 0)
            return;
    json_array_append_new(names, json_string(name));
}

/* Only those that are `wanted`, unless that is NULL. */
static json_t *place_views_json(const struct view *view, const bool *wanted)
{
    const struct setting *setting = view->setting;
    json_t *places = json_object();
    for (size_t i = 0; i < view->place_count; i++) {
        const struct place_view *said = &view->places[i];
        if (wanted && !wanted[said->place])
            continue;
        json_t *place =
            member_or(places, name_of(setting, DOMAIN_PLACE, said->place), json_object());
        if (said->control != NO_SIDE)
            json_object_set_new(place, "control",
                                json_string(side_name(setting->game, said->control)));
        else if (said->across == NOWHERE)
            add_once(member_or(place, "marks", json_array()),
                     setting->game->place_marks[said->mark]);
        else
            json_object_set_new(member_or(place, "borders", json_object()),
                                name_of(setting, DOMAIN_PLACE, said->across),
                                json_string(setting->game->place_marks[said->mark]));
    }
    return places;
}

static json_t *tracks_json(const struct view *view)
{
    json_t *tracks = json_object();
    for (size_t i = 0; i < view->track_count; i++) {
        const struct track_view *track = &view->tracks[i];
        json_object_set_new(tracks, track->name,
                            *track->text ? json_string(track->text) : json_integer(track->number));
    }
    return tracks;
}

static json_t *seat_names(const struct company *company, seat_set seats)
{
    json_t *names = json_array();
    for (size_t i = 0; i < company->seat_count; i++)
        if (seats >> i & 1)
            json_array_append_new(names, json_string(company->seats[i].name));
    return names;
}

static json_t *waiting_json(const struct view *view)
{
    json_t *waiting = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const struct question *question = &view->questions[side];
        if (!question->decision)
            continue;
        bool own = only_side(side) & 1 << view->audience;
        json_object_set_new(waiting, side_name(view->setting->game, side),
                            json_pack("{s:I, s:s, s:s, s:o*}", "decision",
                                      (json_int_t)question->number, "kind",
                                      question->decision->name, "prompt", question->prompt, "seats",
                                      own ? seat_names(view->company, question->seats) : NULL));
    }
    return waiting;
}

static json_t *dice_json(const struct view *view)
{
    const struct company *company = view->company;
    const struct game *game = view->setting->game;
    char hex[DICE_HEX_SIZE];
    dice_commitment(&company->seed, hex);
    json_t *dice = json_pack("{s:s}", "commitment", hex);
    if (company->started)
        json_object_set_new(dice, "salts",
                            json_pack("{s:s, s:s}", game->sides[0], company->salts[0],
                                      game->sides[1], company->salts[1]));
    if (view->status == STATUS_OVER) {
        dice_seed_hex(&company->seed, hex);
        json_object_set_new(dice, "seed", json_string(hex));
    }
    return dice;
}

static json_t *result_json(const struct view *view)
{
    if (view->status != STATUS_OVER)
        return NULL;
    const char *winner = name_or_null(view, DOMAIN_SIDE, view->result.winner);
    return json_pack("{s:s, s:s}", "winner", winner ? winner : "draw", "why", view->result.why);
}

/* Takes `waiting`. */
static json_t *progress_json(const struct view *view, json_t *waiting)
{
    static const char *const statuses[] = { "open", "playing", "over" };
    bool held = view->company->held && view->status == STATUS_OPEN;
    return json_pack("{s:s, s:i, s:s, s:o, s:o*, s:o*, s:o*}", "status", statuses[view->status],
                     "turn", view->turn, "phase", view->phase, "waiting", waiting, "result",
                     result_json(view), "held", held ? json_true() : NULL, "solitaire",
                     company_is_solitaire(view->company) ? json_true() : NULL);
}

static void add_accord(json_t *frame, const json_t *accord)
{
    const json_t *proposal = json_object_get(accord, "proposal");
    if (proposal)
        json_object_set_new(frame, "proposal",
                            json_pack("{s:O, s:O, s:O, s:O}", "by", json_object_get(proposal, "by"),
                                      "kind", json_object_get(proposal, "kind"), "text",
                                      json_object_get(proposal, "text"), "accept",
                                      json_object_get(proposal, "accept")));
    if (json_object_get(accord, "paused"))
        json_object_set_new(frame, "paused", json_true());
}

/* All but the pieces, places and tracks. */
static json_t *frame_json(const struct view *view)
{
    json_t *frame = progress_json(view, waiting_json(view));
    if (view->draw_offered_by != NO_SIDE)
        json_object_set_new(frame, "draw",
                            json_string(side_name(view->setting->game, view->draw_offered_by)));
    add_accord(frame, view->accord);
    json_object_set_new(frame, "seats", company_json(view->company, view->setting->game));
    json_object_set_new(frame, "dice", dice_json(view));
    json_t *team = papers_shown(view->pages);
    if (team)
        json_object_set_new(frame, "team", team);
    return frame;
}

json_t *view_json(const struct view *view)
{
    json_t *json = frame_json(view);
    json_object_set_new(json, "pieces", pieces_json(view));
    json_object_set_new(json, "places", place_views_json(view, NULL));
    json_object_set_new(json, "tracks", tracks_json(view));
    return json;
}

json_t *view_summary(const struct view *view)
{
    json_t *waiting = json_array();
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (view->questions[side].decision)
            json_array_append_new(waiting, json_string(side_name(view->setting->game, side)));
    return progress_json(view, waiting);
}

/* Comparing. */

bool same_question(const struct question *a, const struct question *b)
{
    return a->decision == b->decision && strcmp(a->prompt, b->prompt) == 0;
}

static bool same_frame(const struct view *a, const struct view *b)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (!same_question(&a->questions[side], &b->questions[side]) ||
            a->questions[side].number != b->questions[side].number ||
            a->questions[side].seats != b->questions[side].seats)
            return false;
    return a->company == b->company && a->pages == b->pages && a->accord == b->accord &&
           a->status == b->status && a->turn == b->turn && a->phase == b->phase &&
           a->draw_offered_by == b->draw_offered_by;
}

static bool same_piece(const struct piece_view *a, const struct piece_view *b)
{
    return a->name == b->name && a->label == b->label && a->kind == b->kind && a->face == b->face &&
           a->side == b->side && a->at == b->at && a->seen == b->seen && a->left == b->left &&
           a->marks == b->marks && a->level == b->level;
}

static bool same_places(const struct view *a, const struct view *b)
{
    return a->place_count == b->place_count &&
           (!a->place_count ||
            memcmp(a->places, b->places, a->place_count * sizeof *a->places) == 0);
}

static bool same_tracks(const struct view *a, const struct view *b)
{
    return a->track_count == b->track_count &&
           (!a->track_count ||
            memcmp(a->tracks, b->tracks, a->track_count * sizeof *a->tracks) == 0);
}

/* Takes both drawings. */
static json_t *patch_between(json_t *before, json_t *after)
{
    json_t *patch = merge_patch_between(before, after);
    json_decref(before);
    json_decref(after);
    return patch;
}

/* Takes `part`. */
static void add_unless_empty(json_t *patch, const char *key, json_t *part)
{
    if (json_object_size(part))
        json_object_set(patch, key, part);
    json_decref(part);
}

static json_t *pieces_patch(const struct view *before, const struct view *after)
{
    json_t *patch = json_object();
    for (int i = 0; i < piece_count(after); i++) {
        if (same_piece(&before->pieces[i], &after->pieces[i]))
            continue;
        const char *id = name_of(after->setting, DOMAIN_PIECE, i);
        if (!after->pieces[i].name)
            json_object_set_new(patch, id, json_null());
        else
            add_unless_empty(patch, id, piece_patch(after, &before->pieces[i], &after->pieces[i]));
    }
    return patch;
}

static bool same_saying(const struct place_view *a, const struct place_view *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Walks the two lists side by side. Whatever is passed over in either may have changed. */
static json_t *places_patch(const struct view *before, const struct view *after)
{
    bool *touched = must_alloc((size_t)after->setting->names[DOMAIN_PLACE].count, sizeof *touched);
    const struct place_view *was = before->places;
    const struct place_view *is = after->places;
    for (size_t i = 0, j = 0; i < before->place_count || j < after->place_count;) {
        bool both = i < before->place_count && j < after->place_count;
        if (both && same_saying(&was[i], &is[j])) {
            i++;
            j++;
        } else if (both ? was[i].place <= is[j].place : i < before->place_count) {
            touched[was[i++].place] = true;
        } else {
            touched[is[j++].place] = true;
        }
    }
    json_t *patch =
        patch_between(place_views_json(before, touched), place_views_json(after, touched));
    free(touched);
    return patch;
}

json_t *view_patch(const struct view *before, const struct view *after)
{
    json_t *patch = same_frame(before, after)
                        ? json_object()
                        : patch_between(frame_json(before), frame_json(after));
    add_unless_empty(patch, "pieces", pieces_patch(before, after));
    if (!same_places(before, after))
        add_unless_empty(patch, "places", places_patch(before, after));
    if (!same_tracks(before, after))
        add_unless_empty(patch, "tracks", patch_between(tracks_json(before), tracks_json(after)));
    return patch;
}
