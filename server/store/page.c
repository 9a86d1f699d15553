#include "store/page.h"

#include "store/batch.h"

#include <stdlib.h>
#include <string.h>

struct page_reading {
    struct page_request request;
    struct page *page;
    size_t count;
    size_t bytes;
    int64_t last;
    bool damaged;
};

static void append_text(struct page_reading *reading, const char *text)
{
    size_t size = strlen(text);
    reading->page->items = must_resize(reading->page->items, reading->bytes + size + 1, 1);
    memcpy(reading->page->items + reading->bytes, text, size + 1);
    reading->bytes += size;
}

/* Items are joined as text: parsing a page and encoding it again would hold up the loop. */
static bool read_item(sqlite3_stmt *row, void *context)
{
    struct page_reading *reading = context;
    if (reading->count == reading->request.most_items ||
        reading->bytes > reading->request.most_bytes) {
        reading->page->next = reading->last;
        return false;
    }
    reading->last = sqlite3_column_int64(row, 0);
    const char *item = sql_text(row, 1);
    append_text(reading, reading->count++ ? "," : "[");
    append_text(reading, item);
    reading->damaged = *item != '{';
    return !reading->damaged;
}

bool store_read_page(struct store *store, struct sql sql, struct page_request request,
                     struct page *out)
{
    *out = (struct page){ 0 };
    struct page_reading reading = { .request = request, .page = out };
    if (sql_run(store_reader(store), sql, read_item, &reading) == LOOKUP_FAILED ||
        reading.damaged) {
        free(out->items);
        return false;
    }
    append_text(&reading, reading.count ? "]" : "[]");
    return true;
}
