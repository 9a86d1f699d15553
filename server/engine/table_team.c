/* table_team.c: the players of a side at a table: what each commands, and the side's papers. */
#include "engine/table_inner.h"

#include "common/text.h"

#include <string.h>

static const struct seat *seat_of(const struct table *table, struct sender sender)
{
    return sender.name ? seat_named(table->company, sender.side, sender.name)
                       : seat_in_role(table->company, sender.side, ROLE_COMMANDER);
}

const char *sender_name(const struct table *table, struct sender sender)
{
    const struct seat *seat = seat_of(table, sender);
    return seat ? seat->name : "";
}

void table_authority(const struct table *table, struct sender sender, struct authority *out)
{
    const struct papers *papers = &table->papers[sender.side];
    const struct seat *seat = seat_of(table, sender);
    formation_id own = (formation_id)sender.side;
    if (sender.name)
        own = formation_named(table->setting, sender.side, seat ? seat->role : NULL);
    *out = (struct authority){
        .setting = table->setting,
        .side = sender.side,
        .is_commander = own == sender.side,
        .is_relieved = seat && strcmp(seat->role, ROLE_RELIEVED) == 0,
        .is_ready = seat && is_ready(papers, seat, table_question(table, sender.side)->prompt),
        .held = own == NO_FORMATION ? 0 : formations_under(table->setting, &papers->chain, own),
        .chain = papers->chain,
        .company = table->company,
        .standing = json_object_get(papers->pages, PAGE_STANDING),
        .table = table,
    };
}

seat_set table_seats_awaited(const struct table *table, side_id side)
{
    return table_question(table, side)->seats;
}

bool table_computer_is_due(const struct table *table, struct sender sender, struct authority *out)
{
    const struct company *company = table->company;
    const struct seat *seat = seat_of(table, sender);
    const struct decision *decision = table_question(table, sender.side)->decision;
    seat_set awaited = table_seats_awaited(table, sender.side);
    if (!seat || !decision || !(awaited >> (seat - company->seats) & 1))
        return false;
    table_authority(table, sender, out);
    out->company = NULL;
    out->standing = NULL;
    out->table = NULL;
    if (decision->address != TO_TEAM && decision->address != TO_EACH)
        return true;
    /* Its `end` or `auto` would answer for those below it; an officer's `ready` does not. */
    bool goes_last = out->is_commander || decision->address == TO_EACH;
    for (formation_id each = 0; each < table->setting->formations.count; each++) {
        const struct seat *holder = seat_holding(company, table->setting, &out->chain, each);
        if (!has_formation(out->held, each) || holder == seat)
            continue;
        if (goes_last && awaited >> (holder - company->seats) & 1)
            return false;
        out->held &= ~only_formation(each);
    }
    return true;
}

const json_t *table_page(const struct table *table, side_id side, const char *page)
{
    return json_object_get(table->papers[side].pages, page);
}

void table_write_paper(struct table *table, side_id side, const char *page, const char *key,
                       json_t *entry, const char *news, struct step *out)
{
    struct draft draft = draft_begin(table, side, "paper");
    draft_note(&draft, "page", json_string(page));
    draft_note(&draft, "key", json_string(key));
    draft_note(&draft, "entry", json_incref(entry));
    draft_note(&draft, "news", json_string(news));
    papers_write(&table->papers[side], page, key, entry);
    tell(&draft.action, only_side(side), "team", NULL, "%s", news);
    draft_finish(table, &draft, out);
}

/* Who took a place. */

void table_note_movers(struct table *table, const struct draft *draft, const struct view *before,
                       const struct view *after)
{
    const struct setting *setting = table->setting;
    side_id side = (side_id)after->audience;
    struct papers *papers = &table->papers[side];
    if (after->turn != before->turn || strcmp(after->phase, before->phase) != 0) {
        papers_clear(papers, PAGE_MOVERS);
        return;
    }
    bool by_player = draft->sender && draft->plays && draft->action.side == side &&
                     !draft->undone && company_count_players(table->company, side) > 1;
    for (piece_id piece = 0; piece < setting->names[DOMAIN_PIECE].count; piece++)
        if (after->pieces[piece].at != before->pieces[piece].at &&
            piece_side(setting, piece) == side)
            papers_write(papers, PAGE_MOVERS, name_of(setting, DOMAIN_PIECE, piece),
                         by_player ? json_string(draft->sender) : NULL);
}

static bool names_place(const struct setting *setting, const struct words *words, place_id place)
{
    for (size_t i = 1; place != NOWHERE && i < words->count; i++)
        if (names_find(&setting->names[DOMAIN_PLACE], words->word[i]) == place)
            return true;
    return false;
}

void table_name_mover(const struct table *table, struct sender sender, const char *text,
                      struct verdict *why)
{
    const struct setting *setting = table->setting;
    const struct view *view = table->ledgers[sender.side].view;
    struct words words;
    const char *id;
    json_t *mover;
    words_split(text, &words);
    json_object_foreach ((json_t *)table_page(table, sender.side, PAGE_MOVERS), id, mover) {
        piece_id piece = names_find(&setting->names[DOMAIN_PIECE], id);
        if (piece == NO_PIECE || !view->pieces[piece].name ||
            !names_place(setting, &words, view->pieces[piece].at) ||
            strcmp(json_string_value(mover), sender_name(table, sender)) == 0)
            continue;
        text_append(why->message, sizeof why->message, " %s moved %s to %s.",
                    json_string_value(mover), id,
                    name_of(setting, DOMAIN_PLACE, view->pieces[piece].at));
        return;
    }
}
