#include "engine/team_orders.h"

#include "common/text.h"
#include "engine/action.h"
#include "engine/reader.h"

#include <string.h>

struct assignment {
    size_t count;
    piece_id pieces[MAX_WORDS];
    formation_id moved; /* a whole formation, in place of pieces */
    formation_id to;
};

struct assigning {
    const struct scene *known;
    const struct assignment *so_far;
};

static bool may_be_assigned(const void *context, piece_id piece, struct verdict *why)
{
    const struct assigning *assigning = context;
    const struct setting *setting = assigning->known->setting;
    const char *name = name_of(setting, DOMAIN_PIECE, piece);
    for (size_t i = 0; i < assigning->so_far->count; i++)
        if (assigning->so_far->pieces[i] == piece)
            return refuse(why, setting->game->sequence_rule, "%s is named twice.", name);
    return piece_side(setting, piece) == assigning->known->side ||
           refuse(why, setting->game->sequence_rule, "%s is not on your side.", name);
}

static bool take_formation(struct reader *reader, const struct scene *known, formation_set among,
                           formation_id *out)
{
    const struct formations *tree = &known->setting->formations;
    char wanted[HINT_SIZE];
    text_format(wanted, sizeof wanted, "%s%sa formation that fits", reader->wanted,
                *reader->wanted ? " or " : "");
    for (*out = 0; *out < tree->count; ++*out)
        if (has_formation(among, *out) &&
            take_keyword(reader, tree->items[*out].id, tree->items[*out].title))
            return true;
    memcpy(reader->wanted, wanted, sizeof wanted);
    return false;
}

static bool read_formation_move(struct reader *reader, const struct scene *known, formation_set own,
                                struct assignment *order)
{
    if (!take_formation(reader, known, own & ~only_formation((formation_id)known->side),
                        &order->moved))
        return false;
    take_keyword(reader, "to", NULL);
    formation_set below = formations_under(known->setting, &known->authority->chain, order->moved);
    return take_formation(reader, known, own & ~below, &order->to) && at_end(reader);
}

static bool read_assign(struct reader *reader, const struct scene *known, void *parsed)
{
    struct assignment *order = parsed;
    const struct assigning assigning = { known, order };
    const struct choice unit = { "a unit", may_be_assigned, &assigning };
    formation_set own =
        formations_under(known->setting, &known->authority->chain, (formation_id)known->side);
    order->moved = NO_FORMATION;
    if (take_keyword(reader, "formation", "put a whole formation under another"))
        return read_formation_move(reader, known, own, order);
    for (;;) {
        if (order->count && take_keyword(reader, "to", NULL))
            return take_formation(reader, known, own, &order->to) && at_end(reader);
        if (order->count && take_formation(reader, known, own, &order->to))
            return at_end(reader);
        if (order->count + 3 == MAX_WORDS ||
            !take_piece(reader, &unit, &order->pieces[order->count]))
            return false;
        order->count++;
    }
}

static void do_assign(struct action *action, const void *parsed)
{
    const struct assignment *order = parsed;
    const struct setting *setting = action->setting;
    struct papers *papers = &action->papers[action->side];
    char names[PROMPT_SIZE] = "";
    for (size_t i = 0; i < order->count; i++) {
        papers_assign_piece(papers, setting, order->pieces[i], order->to);
        text_append(names, sizeof names, "%s%s", i ? ", " : "",
                    name_of(setting, DOMAIN_PIECE, order->pieces[i]));
    }
    if (order->moved != NO_FORMATION) {
        papers_assign_formation(papers, setting, order->moved, order->to);
        text_append(names, sizeof names, "%s", setting->formations.items[order->moved].title);
    }
    tell(action, only_side(action->side), "team", NULL, "Assigned to %s: %s.",
         setting->formations.items[order->to].title, names);
}

/* table_readiness.c says how long it holds good. */
static void do_ready(struct action *action, const void *parsed)
{
    (void)parsed;
    papers_write(&action->papers[action->side], PAGE_READY, action->sender,
                 json_string(action->prompt));
    tell(action, only_side(action->side), "team", NULL, "%s is ready.", action->sender);
}

static void do_resume(struct action *action, const void *parsed)
{
    (void)parsed;
    papers_write(&action->papers[action->side], PAGE_READY, action->sender, NULL);
    tell(action, only_side(action->side), "team", NULL, "%s is not ready after all.",
         action->sender);
}

const struct verb assign_verb = {
    .word = "assign",
    .help = "assign UNIT... FORMATION: put units under another formation",
    .read = read_assign,
    .carry_out = do_assign,
};

const struct verb ready_verb = {
    .word = "ready",
    .help = "ready: tell your commander that you have finished",
    .read = read_nothing,
    .carry_out = do_ready,
};

const struct verb resume_verb = {
    .word = "resume",
    .help = "resume: take back 'ready', and give more orders",
    .read = read_nothing,
    .carry_out = do_resume,
};
