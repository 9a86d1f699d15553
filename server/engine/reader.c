#include "engine/reader.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

struct offer *offers_add(struct offers *offers, const char *word, const char *hint)
{
    if (offers->count == offers->capacity) {
        offers->capacity = offers->capacity ? 2 * offers->capacity : 4;
        offers->items = must_resize(offers->items, offers->capacity, sizeof *offers->items);
    }
    struct offer *offer = &offers->items[offers->count++];
    *offer = (struct offer){ 0 };
    memcpy(offer->word, word, strnlen(word, NAME_SIZE - 1));
    if (hint && offers->detail == OFFER_HINTS)
        text_format(offer->hint, sizeof offer->hint, "%s", hint);
    return offer;
}

void offers_release(struct offers *offers)
{
    free(offers->items);
    *offers = (struct offers){ .detail = offers->detail };
}

static const char *next_word(const struct reader *reader)
{
    return reader->next < reader->words->count ? reader->words->word[reader->next] : NULL;
}

static bool wants_offers(const struct reader *reader)
{
    const struct offers *offers = reader->offers;
    return offers && !next_word(reader) && !(offers->detail == OFFER_FIRST && offers->count);
}

static bool accept_word(struct reader *reader, const char *as_offered)
{
    if (reader->taken)
        words_add(reader->taken, as_offered);
    reader->next++;
    reader->wanted[0] = '\0';
    return true;
}

static bool want(struct reader *reader, const char *quote, const char *noun)
{
    static const char too_many[] = "one of the words that fit there";
    if (strcmp(reader->wanted, too_many) == 0)
        return false;
    text_append(reader->wanted, sizeof reader->wanted, "%s%s%s%s", *reader->wanted ? " or " : "",
                quote, noun, quote);
    if (strlen(reader->wanted) + 1 == sizeof reader->wanted) /* the list has been cut short */
        text_format(reader->wanted, sizeof reader->wanted, "%s", too_many);
    return false;
}

static bool is_ordered(enum domain domain, const struct choice *choice)
{
    return domain == DOMAIN_PIECE && !choice->only_named;
}

static bool passes(const struct reader *reader, enum domain domain, const struct choice *choice,
                   int16_t candidate, struct verdict *why)
{
    return (!is_ordered(domain, choice) || may_command(reader->authority, candidate, why)) &&
           choice->test(choice->context, candidate, why);
}

static void offer_if_legal(struct reader *reader, enum domain domain, const struct choice *choice,
                           int16_t candidate, const char *word)
{
    if (!passes(reader, domain, choice, candidate, NULL))
        return;
    struct offer *offer = offers_add(reader->offers, word, NULL);
    if (choice->hint && reader->offers->detail == OFFER_HINTS)
        choice->hint(choice->context, candidate, offer->hint);
}

static bool is_meant(const struct reader *reader, enum domain domain, const struct choice *choice,
                     int16_t meaning)
{
    if (choice->is_meant)
        return choice->is_meant(choice->context, meaning);
    return !is_ordered(domain, choice) || piece_side(reader->setting, meaning) == reader->side;
}

/* Of the things that the next word can mean, the one that is meant here. */
static int16_t best_meaning(const struct reader *reader, enum domain domain,
                            const struct choice *choice)
{
    const struct names *names = &reader->setting->names[domain];
    for (size_t nth = 0;; nth++) {
        int16_t meaning = names_meaning(names, next_word(reader), nth);
        if (meaning == NO_NAME)
            return names_meaning(names, next_word(reader), 0);
        if (is_meant(reader, domain, choice, meaning))
            return meaning;
    }
}

bool take_name(struct reader *reader, enum domain domain, const struct choice *choice, int16_t *out)
{
    const struct names *names = &reader->setting->names[domain];
    if (reader->refusal.rule)
        return false;
    for (int16_t candidate = 0; candidate < names->count && wants_offers(reader); candidate++)
        offer_if_legal(reader, domain, choice, candidate, names->ids[candidate]);
    int16_t meaning = best_meaning(reader, domain, choice);
    if (meaning == NO_NAME)
        return want(reader, "", choice->noun);
    if (!passes(reader, domain, choice, meaning, &reader->refusal))
        return false;
    *out = meaning;
    return accept_word(reader, names->ids[meaning]);
}

bool take_piece(struct reader *reader, const struct choice *choice, piece_id *out)
{
    return take_name(reader, DOMAIN_PIECE, choice, out);
}

bool take_place(struct reader *reader, const struct choice *choice, place_id *out)
{
    return take_name(reader, DOMAIN_PLACE, choice, out);
}

bool take_number(struct reader *reader, const struct choice *choice, int16_t most, int16_t *out)
{
    char word[NAME_SIZE];
    if (reader->refusal.rule)
        return false;
    for (int16_t candidate = 1; candidate <= most && wants_offers(reader); candidate++) {
        text_format(word, sizeof word, "%d", candidate);
        offer_if_legal(reader, DOMAIN_COUNT, choice, candidate, word);
    }
    int64_t number;
    if (!next_word(reader) || !text_to_number(next_word(reader), 1, most, &number))
        return want(reader, "", choice->noun);
    if (!choice->test(choice->context, (int16_t)number, &reader->refusal))
        return false;
    *out = (int16_t)number;
    text_format(word, sizeof word, "%d", *out);
    return accept_word(reader, word);
}

bool take_keyword(struct reader *reader, const char *keyword, const char *hint)
{
    if (reader->refusal.rule)
        return false;
    if (wants_offers(reader))
        offers_add(reader->offers, keyword, hint);
    if (!next_word(reader) || strcmp(next_word(reader), keyword) != 0)
        return want(reader, "'", keyword);
    return accept_word(reader, keyword);
}

bool take_keyword_unless(struct reader *reader, const char *keyword, const char *hint,
                         const struct verdict *bar)
{
    if (!bar->rule)
        return take_keyword(reader, keyword, hint);
    if (!reader->refusal.rule && next_word(reader) && strcmp(next_word(reader), keyword) == 0)
        reader->refusal = *bar;
    return false;
}

bool reads_on(const struct reader *reader)
{
    return next_word(reader) || wants_offers(reader);
}

bool at_end(const struct reader *reader)
{
    return !reader->refusal.rule && !next_word(reader);
}

bool read_nothing(struct reader *reader, const struct scene *known, void *order)
{
    (void)known;
    (void)order;
    return at_end(reader);
}
