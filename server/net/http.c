#include "net/http.h"

#include "common/base.h"

#include <string.h>

enum { HTTP_BUFFER_SIZE = 1024 };

struct http_page {
    const char *path;
    enum http_status status;
    const char *text;
};

static const struct http_page pages[] = {
    { "/healthz", HTTP_STATUS_OK, "ok\n" },
    { "/join", HTTP_STATUS_OK,
      "This link is an invitation to a Sandtable match.\n"
      "\n"
      "Copy all of it, with the part after the #, and run this in a terminal:\n"
      "\n"
      "    sandtable join 'THE LINK'\n"
      "\n"
      "Keep it to yourself: whoever uses it first takes the seat.\n" },
};
static const struct http_page not_found = { NULL, HTTP_STATUS_NOT_FOUND, "not found\n" };

static const struct http_page *page_at(const char *path)
{
    for (size_t i = 0; i < COUNT(pages); i++)
        if (strcmp(pages[i].path, path) == 0)
            return &pages[i];
    return &not_found;
}

static bool write_headers(struct lws *socket, const struct http_page *page)
{
    unsigned char buffer[LWS_PRE + HTTP_BUFFER_SIZE];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *at = start;
    unsigned char *end = buffer + sizeof buffer;
    return !lws_add_http_common_headers(socket, page->status, "text/plain; charset=utf-8",
                                        strlen(page->text), &at, end) &&
           !lws_finalize_write_http_header(socket, start, &at, end);
}

static bool write_body(struct lws *socket, const struct http_page *page)
{
    unsigned char buffer[LWS_PRE + HTTP_BUFFER_SIZE];
    size_t size = strnlen(page->text, HTTP_BUFFER_SIZE);
    memcpy(buffer + LWS_PRE, page->text, size);
    return lws_write(socket, buffer + LWS_PRE, size, LWS_WRITE_HTTP_FINAL) >= 0;
}

bool http_answer(struct lws *socket, const char *path)
{
    bool is_get = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
    bool is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    const struct http_page *page = is_get || is_head ? page_at(path) : &not_found;
    if (!write_headers(socket, page) || (!is_head && !write_body(socket, page)))
        return false;
    /* Any other method may have a body, which is not read. */
    return (is_get || is_head) && !lws_http_transaction_completed(socket);
}
