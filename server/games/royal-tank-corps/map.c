/* map.c: reads map.json, and works out the ranges between areas (7.31, C11). */
#include "games/royal-tank-corps/world.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_EXTENT = 100000, MAX_CORNERS = 200, LONGEST_ID = 16 };

bool rtc_is_free_id(const struct setting *setting, struct datum owner, const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789");
    if (!length || length > LONGEST_ID || id[length])
        return datum_fault(owner, "needs an id of 1 to %d small letters and digits", LONGEST_ID);
    for (enum domain domain = DOMAIN_PIECE; domain < DOMAIN_COUNT; domain++)
        if (names_meaning(&setting->names[domain], id, 0) != NO_NAME)
            return datum_fault(owner, "has an id that already names a %s", domain_nouns[domain]);
    return true;
}

/* A letter from U+00C0 to U+00FF as it is typed without its accent. */
static char unaccented(uint32_t c)
{
    static const char plain[] = "aaaaaaaceeeeiiiidnooooo-ouuuuy-saaaaaaaceeeeiiiidnooooo-ouuuuy-y";
    return plain[c - 0xC0];
}

/* "Bourlon Wood" may be typed bourlon-wood, and "Mœuvres" mœuvres or moeuvres. */
static void add_name_aliases(struct names *names, const char *name, place_id place)
{
    char spelt[NAME_SIZE];
    char plain[NAME_SIZE] = "";
    text_format(spelt, sizeof spelt, "%s", name);
    for (char *space; (space = strchr(spelt, ' '));)
        *space = '-';
    const char *cursor = spelt;
    for (uint32_t c; (c = text_next(&cursor));) {
        if (c == 0x152 || c == 0x153)
            text_append(plain, sizeof plain, "oe");
        else if (c < 0x80 || (c >= 0xC0 && c <= 0xFF))
            text_append(plain, sizeof plain, "%c", c < 0x80 ? (char)c : unaccented(c));
    }
    if (!isalpha((unsigned char)*plain))
        return; /* it could be taken for another area's number */
    names_add_alias(names, spelt, place);
    names_add_alias(names, plain, place);
}

static bool read_side(const struct world *world, struct datum datum, side_id *out)
{
    *out = NO_SIDE;
    return !datum_is_given(datum) || datum_name(datum, world->setting, DOMAIN_SIDE, out);
}

static bool read_areas(const struct world *world, struct datum list, struct area_list *out)
{
    if (datum_is_given(list) && !datum_is_list(list, 0, MAX_NEIGHBOURS))
        return false;
    for (out->count = 0; out->count < datum_count(list); out->count++)
        if (!datum_name(datum_item(list, out->count), world->setting, DOMAIN_PLACE,
                        &out->items[out->count]))
            return false;
    return true;
}

/* Each kind of border is listed among those of the kind before it. */
static bool read_borders(struct world *world, struct datum list, place_id place, enum border kind)
{
    static const char *const faults[] = {
        [LAND] = "is listed twice, or is the area itself",
        [WATER] = "must be listed once, and among the neighbours",
        [BRIDGE] = "must be listed once, and among the water borders",
    };
    struct area_list listed;
    if (!read_areas(world, list, &listed))
        return false;
    for (size_t i = 0; i < listed.count; i++) {
        uint8_t *border = &world->borders[place][listed.items[i]];
        if (*border != kind - 1 || listed.items[i] == place)
            return datum_fault(datum_item(list, i), "%s", faults[kind]);
        *border = (uint8_t)kind;
    }
    if (kind == LAND)
        world->areas[place].neighbours = listed;
    return true;
}

static bool read_railways(const struct world *world, struct datum lines, struct area *area)
{
    if (datum_is_given(lines) && !datum_is_list(lines, 0, MAX_RAILWAYS))
        return false;
    area->railway_count = datum_count(lines);
    for (size_t i = 0; i < area->railway_count; i++)
        if (!datum_is_list(datum_item(lines, i), 1, MAX_NEIGHBOURS) ||
            !read_areas(world, datum_item(lines, i), &area->railways[i]))
            return false;
    return true;
}

static bool is_point(const struct world *world, struct datum point)
{
    int unused;
    return datum_is_list(point, 2, 2) &&
           datum_number(datum_item(point, 0), 0, world->width, &unused) &&
           datum_number(datum_item(point, 1), 0, world->height, &unused);
}

static bool read_shape(const struct world *world, struct datum entry, struct area *area)
{
    struct datum centre = datum_key(entry, "centre");
    struct datum outline = datum_key(entry, "outline");
    if (!is_point(world, centre) || !datum_is_list(outline, 3, MAX_CORNERS))
        return false;
    for (size_t i = 0; i < datum_count(outline); i++)
        if (!is_point(world, datum_item(outline, i)))
            return false;
    area->centre = centre.json;
    area->outline = outline.json;
    return true;
}

static bool read_symbols(const struct world *world, struct datum entry, struct area *area)
{
    return datum_number(datum_key(entry, "tem"), 1, MAX_TEM, &area->tem) &&
           datum_name(datum_key(entry, "start"), world->setting, DOMAIN_SIDE, &area->start) &&
           read_side(world, datum_key(entry, "supply"), &area->supplies) &&
           read_side(world, datum_key(entry, "entry"), &area->entry) &&
           datum_flag(datum_key(entry, "victory"), &area->victory) &&
           datum_flag(datum_key(entry, "breakout"), &area->breakout) &&
           datum_flag(datum_key(entry, "br"), &area->br) &&
           datum_flag(datum_key(entry, "blocking"), &area->blocking) &&
           datum_flag(datum_key(entry, "tank_return"), &area->tank_return);
}

static bool read_area(struct world *world, struct datum entry, place_id place)
{
    struct area *area = &world->areas[place];
    if (!datum_has_only(entry, "name tem start victory breakout br blocking tank_return supply "
                               "entry railways neighbours water bridges centre outline") ||
        !datum_text(datum_key(entry, "name"), &area->name))
        return false;
    text_format(area->title, sizeof area->title, "%.40s (%s)", area->name, area_id(world, place));
    return read_symbols(world, entry, area) && read_shape(world, entry, area) &&
           read_railways(world, datum_key(entry, "railways"), area) &&
           datum_is_list(datum_key(entry, "neighbours"), 1, MAX_NEIGHBOURS) &&
           read_borders(world, datum_key(entry, "neighbours"), place, LAND) &&
           read_borders(world, datum_key(entry, "water"), place, WATER) &&
           read_borders(world, datum_key(entry, "bridges"), place, BRIDGE);
}

static bool borders_agree(const struct world *world, struct datum areas)
{
    RTC_EACH_AREA (world, a)
        RTC_EACH_AREA (world, b)
            if (world->borders[a][b] > world->borders[b][a])
                return datum_fault(datum_key(areas, area_id(world, b)),
                                   "must list area %s as that lists it, under neighbours, water "
                                   "and bridges",
                                   area_id(world, a));
    return true;
}

static void measure_from(struct world *world, place_id from)
{
    uint8_t *distance = memset(world->distance[from], FAR, MAX_AREAS);
    bool *clear = world->clear_fire[from];
    place_id queue[MAX_AREAS] = { from };
    distance[from] = 0;
    clear[from] = true;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        place_id here = queue[head];
        const struct area *area = &world->areas[here];
        for (size_t i = 0; i < area->neighbours.count; i++) {
            place_id next = area->neighbours.items[i];
            if (distance[next] == FAR) {
                distance[next] = (uint8_t)(distance[here] + 1);
                queue[tail++] = next;
            }
            if (distance[next] == distance[here] + 1 && clear[here] &&
                (here == from || !area->blocking))
                clear[next] = true;
        }
    }
}

static bool name_areas(struct world *world, struct setting *setting, struct datum areas)
{
    if (!datum_is_object(areas))
        return false;
    DATUM_FOR_EACH_KEY (areas, id) {
        if (world->area_count == MAX_AREAS)
            return datum_fault(areas, "may hold at most %d", MAX_AREAS);
        if (!rtc_is_free_id(setting, datum_key(areas, id), id))
            return false;
        names_add(&setting->names[DOMAIN_PLACE], id);
        world->area_count++;
    }
    return world->area_count || datum_fault(areas, "must hold an area");
}

bool rtc_load_map(struct world *world, struct setting *setting, struct verdict *why)
{
    struct datum file = datum_file(setting, "map", why);
    struct datum areas = datum_key(file, "areas");
    if (!datum_has_only(file, "provenance about width height areas") ||
        !datum_text(datum_key(file, "provenance"), &world->map_provenance) ||
        !datum_number(datum_key(file, "width"), 1, MAX_EXTENT, &world->width) ||
        !datum_number(datum_key(file, "height"), 1, MAX_EXTENT, &world->height) ||
        !name_areas(world, setting, areas))
        return false;
    RTC_EACH_AREA (world, place)
        if (!read_area(world, datum_key(areas, area_id(world, place)), place))
            return false;
    RTC_EACH_AREA (world, place) {
        add_name_aliases(&setting->names[DOMAIN_PLACE], world->areas[place].name, place);
        measure_from(world, place);
    }
    return borders_agree(world, areas);
}
