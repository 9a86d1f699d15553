#include "engine/papers.h"

#include <string.h>

const json_t *papers_entry(const struct papers *papers, const char *page, const char *key)
{
    return json_object_get(json_object_get(papers->pages, page), key);
}

/* Takes `contents`. */
static void set_page(struct papers *papers, const char *page, json_t *contents)
{
    json_t *pages = json_copy(papers->pages);
    if (json_object_size(contents))
        json_object_set(pages, page, contents);
    else
        json_object_del(pages, page);
    json_decref(contents);
    json_decref(papers->pages);
    papers->pages = pages;
}

void papers_write(struct papers *papers, const char *page, const char *key, json_t *entry)
{
    json_t *old = json_object_get(papers->pages, page);
    if (!entry && !json_object_get(old, key))
        return;
    json_t *contents = old ? json_copy(old) : json_object();
    if (entry)
        json_object_set_new(contents, key, entry);
    else
        json_object_del(contents, key);
    set_page(papers, page, contents);
}

void papers_clear(struct papers *papers, const char *page)
{
    if (json_object_get(papers->pages, page))
        set_page(papers, page, NULL);
}

/* The pages hold only what differs from the scenario. */
static json_t *unless_as_at_first(const struct setting *setting, formation_id now,
                                  formation_id at_first)
{
    return now == at_first ? NULL : json_string(setting->formations.items[now].id);
}

void papers_assign_piece(struct papers *papers, const struct setting *setting, piece_id piece,
                         formation_id formation)
{
    papers->chain.assigned[piece] = formation;
    papers_write(papers, PAGE_ASSIGNED, name_of(setting, DOMAIN_PIECE, piece),
                 unless_as_at_first(setting, formation, setting->formations.chain.assigned[piece]));
}

void papers_assign_formation(struct papers *papers, const struct setting *setting,
                             formation_id formation, formation_id above)
{
    papers->chain.above[formation] = above;
    papers_write(papers, PAGE_UNDER, setting->formations.items[formation].id,
                 unless_as_at_first(setting, above, setting->formations.chain.above[formation]));
}

bool is_ready(const struct papers *papers, const struct seat *seat, const char *prompt)
{
    const char *ready_for = json_string_value(papers_entry(papers, PAGE_READY, seat->name));
    return ready_for && strcmp(ready_for, prompt) == 0 && strcmp(seat->role, ROLE_COMMANDER) != 0;
}

void papers_replace(struct papers *papers, const struct setting *setting, side_id side,
                    json_t *pages)
{
    const char *key;
    json_t *value;
    json_decref(papers->pages);
    *papers = (struct papers){ pages, setting->formations.chain };
    json_object_foreach (json_object_get(pages, PAGE_ASSIGNED), key, value) {
        piece_id piece = names_find(&setting->names[DOMAIN_PIECE], key);
        formation_id formation = formation_named(setting, side, json_string_value(value));
        if (piece != NO_PIECE && formation != NO_FORMATION)
            papers->chain.assigned[piece] = formation;
    }
    json_object_foreach (json_object_get(pages, PAGE_UNDER), key, value) {
        formation_id formation = formation_named(setting, side, key);
        formation_id above = formation_named(setting, side, json_string_value(value));
        if (formation != NO_FORMATION && above != NO_FORMATION)
            papers->chain.above[formation] = above;
    }
}

json_t *papers_shown(const json_t *pages)
{
    static const char *const shown[] = { PAGE_ASSIGNED, PAGE_UNDER, PAGE_STANDING, PAGE_DIRECTIVES,
                                         PAGE_PLANS };
    json_t *team = json_object();
    for (size_t i = 0; i < COUNT(shown); i++)
        if (json_object_get(pages, shown[i]))
            json_object_set_new(team, shown[i], json_deep_copy(json_object_get(pages, shown[i])));
    if (json_object_size(team))
        return team;
    json_decref(team);
    return NULL;
}
