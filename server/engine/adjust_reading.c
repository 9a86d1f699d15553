/* adjust_reading.c: the words of an `adjust`, judged on what the public knows. */
#include "engine/adjust.h"

#include "common/text.h"
#include "engine/table_inner.h"

#include <stdlib.h>
#include <string.h>

const char *const adjustment_words[ADJUST_DATA + 1] = { "move",    "flip",  "remove", "restore",
                                                        "control", "track", "data" };

static const char *const hints[ADJUST_DATA + 1] = {
    "move PIECE PLACE: put a piece elsewhere",
    "flip PIECE: turn a piece over",
    "remove PIECE: eliminate a piece",
    "restore PIECE PLACE: bring a lost piece back",
    "control PLACE SIDE: give a place to a side",
    "track NAME NUMBER: set a count, such as the turn",
    "data: adopt the server's corrected game data",
};

struct inquiry {
    const struct table *table;
    const struct adjuster *adjuster;
    const struct view *view; /* the public's, like `known` */
    struct scene known;
    const char *rule;
    struct adjustment *change; /* so far */
};

static const char *name_in(const struct inquiry *in, enum domain domain, int number)
{
    return name_of(in->known.setting, domain, number);
}

static bool has_any(const struct inquiry *in, enum domain domain,
                    bool (*test)(const void *context, int16_t candidate, struct verdict *why))
{
    for (int16_t each = 0; each < in->known.setting->names[domain].count; each++)
        if (test(in, each, NULL))
            return true;
    return false;
}

/* Pieces. */

static bool needs_place(enum adjustment_kind kind)
{
    return kind == ADJUST_MOVE || kind == ADJUST_RESTORE;
}

static bool may_go_to(const void *context, place_id place, struct verdict *why)
{
    const struct inquiry *in = context;
    piece_id piece = in->change->piece;
    if (in->view->pieces[piece].at == place)
        return refuse(why, in->rule, "%s is there already.", name_in(in, DOMAIN_PIECE, piece));
    return in->adjuster->may_stand(&in->known, piece, place, why);
}

static bool may_be_adjusted(const void *context, piece_id piece, struct verdict *why)
{
    struct inquiry in = *(const struct inquiry *)context;
    struct adjustment change = { in.change->kind, piece };
    const struct piece_view *seen = &in.view->pieces[piece];
    const char *name = name_in(&in, DOMAIN_PIECE, piece);
    in.change = &change;
    if (change.kind == ADJUST_RESTORE && (!seen->name || seen->at != NOWHERE))
        return refuse(why, in.rule, "%s is not among the pieces that have been lost.", name);
    if (change.kind != ADJUST_RESTORE && (!seen->name || seen->at == NOWHERE))
        return refuse(why, in.rule,
                      "Only a piece that a spectator sees on the board can be adjusted, under the "
                      "name by which he sees it; %s is not one.",
                      name);
    if (!in.adjuster->may_change(&in.known, change.kind, piece, why))
        return false;
    return !needs_place(change.kind) || has_any(&in, DOMAIN_PLACE, may_go_to) ||
           refuse(why, in.rule, "No place can take %s.", name);
}

static bool is_in_sight(const void *context, piece_id piece)
{
    return may_be_adjusted(context, piece, NULL);
}

static void hint_at_piece(const void *context, piece_id piece, char hint[HINT_SIZE])
{
    const struct inquiry *in = context;
    const struct piece_view *seen = &in->view->pieces[piece];
    text_format(hint, HINT_SIZE, "%s, %s", seen->name, seen->face);
    if (seen->at != NOWHERE)
        text_append(hint, HINT_SIZE, ", at %s", name_in(in, DOMAIN_PLACE, seen->at));
}

static bool take_piece_change(struct reader *reader, const struct inquiry *in)
{
    const struct choice piece = { "a piece",     may_be_adjusted, in,
                                  hint_at_piece, is_in_sight,     .only_named = true };
    const struct choice place = { "a place", may_go_to, in };
    return take_piece(reader, &piece, &in->change->piece) &&
           (!needs_place(in->change->kind) || take_place(reader, &place, &in->change->place));
}

/* Control. */

static bool may_gain(const void *context, side_id side, struct verdict *why)
{
    const struct inquiry *in = context;
    place_id place = in->change->place;
    if (!in->adjuster->may_control(&in->known, place, side, why))
        return false;
    for (size_t i = 0; i < in->view->place_count; i++)
        if (in->view->places[i].place == place && in->view->places[i].control == side)
            return refuse(why, in->rule, "%s controls %s already.",
                          side_title(in->known.setting->game, side),
                          name_in(in, DOMAIN_PLACE, place));
    return true;
}

static bool may_change_hands(const void *context, place_id place, struct verdict *why)
{
    struct inquiry in = *(const struct inquiry *)context;
    in.change = &(struct adjustment){ ADJUST_CONTROL, .place = place };
    if (may_gain(&in, 0, NULL) || may_gain(&in, 1, NULL))
        return true;
    /* The game's reason says more than that a side has it already. */
    return in.adjuster->may_control(&in.known, place, 0, why) &&
           in.adjuster->may_control(&in.known, place, 1, why) && may_gain(&in, 0, why);
}

static bool take_control(struct reader *reader, const struct inquiry *in)
{
    const struct choice place = { "a place", may_change_hands, in };
    const struct choice side = { "a side", may_gain, in };
    return take_place(reader, &place, &in->change->place) &&
           take_name(reader, DOMAIN_SIDE, &side, &in->change->side);
}

/* Tracks. */

static int16_t value_of(const struct inquiry *in, const struct track *track)
{
    return ((const int16_t *)in->known.state)[track->offset / sizeof(int16_t)];
}

static bool may_count(const void *context, int16_t value, struct verdict *why)
{
    const struct inquiry *in = context;
    const struct track *track = &in->adjuster->tracks[in->change->track];
    struct span span = track->span(&in->known);
    if (value == value_of(in, track))
        return refuse(why, in->rule, "It stands at %d already.", value);
    return (value >= span.least && value <= span.most) ||
           refuse(why, in->rule, "It must be from %d to %d.", span.least, span.most);
}

static bool has_room(const struct inquiry *in, const struct track *track)
{
    struct span span = track->span(&in->known);
    return span.least < span.most;
}

static bool take_track(struct reader *reader, const struct inquiry *in)
{
    enum { GREATEST = 9999 };
    const struct choice number = { "a number", may_count, in };
    const struct track *track = in->adjuster->tracks;
    for (; track->word; track++) {
        char hint[HINT_SIZE];
        text_format(hint, sizeof hint, "%s, now %d", track->title, value_of(in, track));
        if (has_room(in, track) && take_keyword(reader, track->word, hint))
            break;
    }
    if (!track->word)
        return false;
    in->change->track = (int16_t)(track - in->adjuster->tracks);
    struct verdict bar = { 0 };
    may_count(in, 0, &bar);
    return take_keyword_unless(reader, "0", NULL, &bar) ||
           take_number(reader, &number, GREATEST, &in->change->value);
}

/* The kinds. */

static bool has_track(const struct inquiry *in)
{
    const struct track *track = in->adjuster->tracks;
    while (track->word && !has_room(in, track))
        track++;
    return track->word;
}

/* The words that follow, if there are any, get a better reason than that nothing would do. */
static bool is_possible(const struct inquiry *in, bool words_follow, struct verdict *why)
{
    enum adjustment_kind kind = in->change->kind;
    if (kind == ADJUST_DATA)
        return *in->table->company->newer_data ||
               refuse(why, in->rule, "This match already has the server's present game data.");
    if (!in->adjuster->is_at_rest(&in->known))
        return refuse(why, in->rule, "The position can be adjusted only %s.", in->adjuster->when);
    if (words_follow)
        return true;
    if (kind == ADJUST_TRACK)
        return has_track(in) || refuse(why, in->rule, "No track can be set.");
    if (kind == ADJUST_CONTROL)
        return has_any(in, DOMAIN_PLACE, may_change_hands) ||
               refuse(why, in->rule, "No place can change hands.");
    return has_any(in, DOMAIN_PIECE, may_be_adjusted) ||
           refuse(why, in->rule, "There is no piece to %s.", adjustment_words[kind]);
}

/* Whether a kind is possible is worked out only if it is typed, or is to be offered. */
static bool take_kind(struct reader *reader, const struct inquiry *in)
{
    for (in->change->kind = 0; in->change->kind <= ADJUST_DATA; in->change->kind++) {
        const char *word = adjustment_words[in->change->kind];
        struct verdict bar = { 0 };
        if (reader->next < reader->words->count
                ? strcmp(reader->words->word[reader->next], word) == 0
                : reads_on(reader))
            is_possible(in, reader->next + 1 < reader->words->count, &bar);
        if (take_keyword_unless(reader, word, hints[in->change->kind], &bar))
            return true;
    }
    return false;
}

static bool take_rest(struct reader *reader, const struct inquiry *in)
{
    if (in->change->kind == ADJUST_TRACK)
        return take_track(reader, in);
    if (in->change->kind == ADJUST_CONTROL)
        return take_control(reader, in);
    return in->change->kind == ADJUST_DATA || take_piece_change(reader, in);
}

bool adjustment_read(struct reader *reader, const struct table *table, struct adjustment *out)
{
    const struct game *game = table->setting->game;
    void *known = table_known(table, AUDIENCE_PUBLIC);
    const struct inquiry in = { table,
                                game->adjuster,
                                table->ledgers[AUDIENCE_PUBLIC].view,
                                { table->setting, known, NO_SIDE },
                                game->concession_rule,
                                out };
    *out = (struct adjustment){ .piece = NO_PIECE, .place = NOWHERE, .side = NO_SIDE };
    bool whole = take_kind(reader, &in) && take_rest(reader, &in) && at_end(reader);
    free(known);
    return whole;
}
