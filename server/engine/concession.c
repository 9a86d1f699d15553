#include "engine/concession.h"

#include "common/text.h"
#include "engine/action.h"
#include "engine/reader.h"

enum draw_order { DRAW_OFFER, DRAW_ACCEPT, DRAW_DECLINE, DRAW_WITHDRAW };

side_id standing_draw_offer(const struct header *header)
{
    /* It lapses by what both sides see: were it to lapse with the other side's next order, it would
     * betray a secret one. */
    if (header->turn > header->draw_offered_in + 1)
        return NO_SIDE;
    return header->draw_offered_by;
}

void lapse_draw_offer(struct action *action)
{
    struct header *header = action->state;
    if (standing_draw_offer(header) != other_side(action->side))
        return;
    header->draw_offered_by = NO_SIDE;
    header->draw_offered_in = 0;
    tell(action, EVERYONE, "draw", NULL, "The offer of a draw lapses.");
}

bool match_result(const struct scene *scene, struct result *result)
{
    const struct game *game = scene->setting->game;
    const struct header *header = scene->state;
    if (header->resigned != NO_SIDE) {
        result->winner = other_side(header->resigned);
        text_format(result->why, sizeof result->why, "%s %s", side_title(game, header->resigned),
                    header->out_of_time ? "ran out of time" : "resigned");
        return true;
    }
    if (header->draw_agreed) {
        *result = (struct result){ NO_SIDE, "both sides agreed to a draw" };
        return true;
    }
    return game->is_over(scene, result);
}

static void do_resign(struct action *action, const void *order)
{
    (void)order;
    struct header *header = action->state;
    header->resigned = action->side;
}

static bool read_draw(struct reader *reader, const struct scene *known, void *parsed)
{
    enum draw_order *order = parsed;
    side_id offered_by = standing_draw_offer(known->state);
    if (offered_by == NO_SIDE) {
        *order = DRAW_OFFER;
    } else if (offered_by != known->side) {
        bool declined = take_keyword(reader, "decline", "turn the offer down");
        *order = declined ? DRAW_DECLINE : DRAW_ACCEPT;
    } else if (take_keyword(reader, "withdraw", "take your offer back")) {
        *order = DRAW_WITHDRAW;
    } else {
        return at_end(reader) &&
               refuse(&reader->refusal, known->setting->game->concession_rule,
                      "Your offer of a draw already stands; 'draw withdraw' takes it back.");
    }
    return at_end(reader);
}

static void do_draw(struct action *action, const void *parsed)
{
    static const char *const deeds[] = {
        [DRAW_OFFER] = "offers a draw: 'draw' accepts it, 'draw decline' turns it down",
        [DRAW_ACCEPT] = "accepts the draw",
        [DRAW_DECLINE] = "declines the draw",
        [DRAW_WITHDRAW] = "withdraws the offer of a draw",
    };
    const enum draw_order *order = parsed;
    struct header *header = action->state;
    header->draw_agreed = *order == DRAW_ACCEPT;
    header->draw_offered_by = (side_id)(*order == DRAW_OFFER ? action->side : NO_SIDE);
    header->draw_offered_in = (int16_t)(*order == DRAW_OFFER ? header->turn : 0);
    tell(action, EVERYONE, "draw", NULL, "%s %s.", side_title(action->setting->game, action->side),
         deeds[*order]);
}

const struct verb resign_verb = {
    .word = "resign",
    .help = "resign: give the match to the other side",
    .read = read_nothing,
    .carry_out = do_resign,
};

const struct verb draw_verb = {
    .word = "draw",
    .help = "draw: offer a draw, or accept the other side's offer",
    .read = read_draw,
    .carry_out = do_draw,
};
