#include "store/page.h"

#include "store/batch.h"

struct page_reading {
    struct page_request request;
    struct page *page;
    size_t bytes;
    int64_t last;
    bool damaged;
};

static bool read_item(sqlite3_stmt *row, void *context)
{
    struct page_reading *reading = context;
    struct page *page = reading->page;
    if (json_array_size(page->items) == reading->request.most_items ||
        reading->bytes > reading->request.most_bytes) {
        page->next = reading->last;
        return false;
    }
    reading->last = sqlite3_column_int64(row, 0);
    reading->damaged = json_array_append_new(page->items, json_loads(sql_text(row, 1), 0, NULL));
    reading->bytes += (size_t)sqlite3_column_bytes(row, 1);
    return !reading->damaged;
}

bool store_read_page(struct store *store, struct sql sql, struct page_request request,
                     struct page *out)
{
    *out = (struct page){ .items = json_array() };
    struct page_reading reading = { .request = request, .page = out };
    if (sql_run(store_reader(store), sql, read_item, &reading) != LOOKUP_FAILED && !reading.damaged)
        return true;
    json_decref(out->items);
    return false;
}
