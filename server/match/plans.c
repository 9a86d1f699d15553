#include "match/plans.h"

#include "common/text.h"
#include "engine/words.h"
#include "match/roster.h"
#include "match/steps.h"

enum {
    MARK_KEY_SIZE = sizeof "9223372036854775807",
    NEWS_SIZE = MESSAGE_SIZE + MOST_DIRECTIVE_BYTES
};

static bool is_unfinished(const struct match *match, struct failure *failure)
{
    return table_status(match->table) != STATUS_OVER ||
           fail_with(failure, REASON_FORBIDDEN, "this match is over");
}

/* Takes `entry`. */
static void write_paper(struct match *match, side_id side, const char *page, const char *key,
                        json_t *entry, const char *news)
{
    struct step step = { 0 };
    table_write_paper(match->table, side, page, key, entry, news, &step);
    match_record_step(match, &step, (struct step_origin){ 0 });
}

static bool is_above(const struct match *match, struct sender sender, formation_id formation)
{
    struct authority authority;
    table_authority(match->table, sender, &authority);
    return formation != NO_FORMATION &&
           has_formation(authority.held, authority.chain.above[formation]);
}

static bool fail_as_no_formation(const struct match *match, side_id side, const char *id,
                                 struct failure *failure)
{
    const struct formations *tree = &match_setting(match)->formations;
    char known[MESSAGE_SIZE] = "";
    for (formation_id each = SIDE_COUNT; each < tree->count; each++)
        if (tree->items[each].side == side)
            text_append(known, sizeof known, "%s%s", *known ? ", " : "", tree->items[each].id);
    return fail_with(failure, REASON_INVALID, "'formation' cannot be '%.40s'; your side has %s", id,
                     *known ? known : "none");
}

bool plans_direct(struct match *match, struct sender sender, const char *formation,
                  const char *text, struct failure *failure)
{
    const struct setting *setting = match_setting(match);
    formation_id found = formation_named(setting, sender.side, formation);
    if (!is_unfinished(match, failure))
        return false;
    if (found == NO_FORMATION)
        return fail_as_no_formation(match, sender.side, formation, failure);
    const struct formation *to = &setting->formations.items[found];
    if (!is_above(match, sender, found))
        return fail_with(failure, REASON_FORBIDDEN,
                         "a directive comes from a superior, and %s is not under you", to->title);
    char news[NEWS_SIZE];
    json_t *entry = NULL;
    if (text && *text) {
        entry = json_pack("{ss ss si}", "from", sender.name, "text", text, "turn",
                          table_turn(match->table));
        text_format(news, sizeof news, "%s directs %s: %s", sender.name, to->title, text);
    } else if (json_object_get(table_page(match->table, sender.side, PAGE_DIRECTIVES), to->id)) {
        text_format(news, sizeof news, "%s withdraws the directive to %s.", sender.name, to->title);
    } else {
        return fail_with(failure, REASON_NOT_FOUND, "%s has no directive to withdraw", to->title);
    }
    write_paper(match, sender.side, PAGE_DIRECTIVES, to->id, entry, news);
    return true;
}

static bool add_place(struct match *match, const char *typed, json_t *places,
                      struct failure *failure)
{
    const struct setting *setting = match_setting(match);
    struct words words;
    if (!typed)
        return true;
    place_id place = NOWHERE;
    if (words_split(typed, &words) && words.count == 1)
        place = names_find(&setting->names[DOMAIN_PLACE], words.word[0]);
    if (place == NOWHERE ||
        !shared_has_place(match->setting, name_of(setting, DOMAIN_PLACE, place)))
        return fail_with(failure, REASON_INVALID, "the board has no place '%.40s'", typed);
    json_array_append_new(places, json_string(name_of(setting, DOMAIN_PLACE, place)));
    return true;
}

static bool read_places(struct match *match, struct plan_mark mark, json_t *places,
                        struct failure *failure)
{
    if (!mark.place && (mark.to || !mark.text))
        return fail_with(failure, REASON_INVALID, "%s",
                         mark.to ? "an arrow needs the 'place' that it starts from"
                                 : "a mark needs a 'place', or the 'text' of a note");
    return add_place(match, mark.place, places, failure) &&
           add_place(match, mark.to, places, failure) &&
           (!json_equal(json_array_get(places, 0), json_array_get(places, 1)) ||
            fail_with(failure, REASON_INVALID, "an arrow needs two different places"));
}

static const char *author_of(const json_t *mark)
{
    return json_string_value(json_object_get(mark, "by"));
}

static bool has_room(const struct match *match, struct sender sender, struct failure *failure)
{
    json_t *marks = (json_t *)table_page(match->table, sender.side, PAGE_PLANS);
    size_t own = 0;
    const char *key;
    json_t *mark;
    json_object_foreach (marks, key, mark)
        own += strcmp(author_of(mark), sender.name) == 0;
    return (own < MOST_MARKS_PER_PLAYER && json_object_size(marks) < MOST_MARKS_PER_SIDE) ||
           fail_with(failure, REASON_LIMIT,
                     "a player may have %d marks and a side %d: erase one first",
                     MOST_MARKS_PER_PLAYER, MOST_MARKS_PER_SIDE);
}

static const char *kind_of(struct plan_mark mark)
{
    if (mark.to)
        return "arrow";
    return mark.text ? "note" : "place";
}

bool plans_mark(struct match *match, struct sender sender, struct plan_mark mark, int64_t *number,
                struct failure *failure)
{
    if (mark.text && !*mark.text)
        mark.text = NULL;
    json_t *places = json_array();
    if (!is_unfinished(match, failure) || !read_places(match, mark, places, failure) ||
        !has_room(match, sender, failure)) {
        json_decref(places);
        return false;
    }
    /* The seq of its own step, which is never used again. */
    *number = table_seq(match->table, audience_of(sender.side)) + 1;
    char key[MARK_KEY_SIZE];
    char news[NEWS_SIZE];
    text_format(key, sizeof key, "%lld", (long long)*number);
    text_format(news, sizeof news, "%s adds mark %s", sender.name, key);
    for (size_t i = 0; i < json_array_size(places); i++)
        text_append(news, sizeof news, " %s %s", i ? "pointing to" : "at",
                    json_string_value(json_array_get(places, i)));
    text_append(news, sizeof news, "%s%s", mark.text ? ": " : ".", mark.text ? mark.text : "");
    write_paper(match, sender.side, PAGE_PLANS, key,
                json_pack("{ss ss so ss* si}", "by", sender.name, "kind", kind_of(mark), "places",
                          places, "text", mark.text, "turn", table_turn(match->table)),
                news);
    return true;
}

static bool may_erase(const struct match *match, struct sender sender, const char *author)
{
    if (strcmp(author, sender.name) == 0)
        return true;
    FOR_EACH_MEMBER (each, match) {
        const struct seat *seat = &each->seat;
        if (strcmp(seat->name, sender.name) == 0 && has_role(each, ROLE_COMMANDER))
            return true;
        if (strcmp(seat->name, author) == 0 &&
            is_above(match, sender, formation_named(match_setting(match), sender.side, seat->role)))
            return true;
    }
    return false;
}

bool plans_erase(struct match *match, struct sender sender, int64_t number, struct failure *failure)
{
    char key[MARK_KEY_SIZE];
    char news[MESSAGE_SIZE];
    text_format(key, sizeof key, "%lld", (long long)number);
    const json_t *mark = json_object_get(table_page(match->table, sender.side, PAGE_PLANS), key);
    if (!is_unfinished(match, failure))
        return false;
    if (!mark)
        return fail_with(failure, REASON_NOT_FOUND, "your side has no mark %s", key);
    if (!may_erase(match, sender, author_of(mark)))
        return fail_with(failure, REASON_FORBIDDEN, "mark %s is for %s or a superior to erase", key,
                         author_of(mark));
    text_format(news, sizeof news, "%s erases mark %s.", sender.name, key);
    write_paper(match, sender.side, PAGE_PLANS, key, NULL, news);
    return true;
}
