#include "net/http.h"

#include "common/text.h"
#include "net/pages.h"
#include "runtime/secret.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADER_BYTES = 2048,
    TAG_DIGITS = 24,
    TAG_SIZE = TAG_DIGITS + sizeof "\"\"",
};

struct http_reply {
    enum http_status status;
    struct web_page page;
    char tag[TAG_SIZE]; /* its ETag, or "" */
    char *made;         /* the page's text, if that must be freed */
};

static const struct {
    const char *name, *value;
} standing_headers[] = {
    /* Trusted types make the browser refuse any string as markup, whatever a script tries. */
    { "content-security-policy:",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
      "require-trusted-types-for 'script'; trusted-types 'none'" },
    { "referrer-policy:", "no-referrer" },
    { "x-content-type-options:", "nosniff" },
    /* A browser asks each time, so that it never mixes the modules of two versions. */
    { "cache-control:", "no-cache" },
};

static struct http_reply plain_reply(enum http_status status, const char *text)
{
    return (struct http_reply){ status, { "text/plain; charset=utf-8", text, strlen(text) } };
}

static bool caller_has(struct lws *socket, const char *tag)
{
    char held[HEADER_BYTES];
    return lws_hdr_copy(socket, held, sizeof held, WSI_TOKEN_HTTP_IF_NONE_MATCH) > 0 &&
           strstr(held, tag);
}

static struct http_reply reply_for(struct lws *socket, const char *path, const struct api *api,
                                   const struct traffic *traffic)
{
    struct http_reply reply = { HTTP_STATUS_OK };
    char digest[DIGEST_SIZE];
    if (strcmp(path, "/healthz") == 0)
        return api_is_healthy(api) ? plain_reply(HTTP_STATUS_OK, "ok\n")
                                   : plain_reply(HTTP_STATUS_SERVICE_UNAVAILABLE,
                                                 "the database cannot be written to\n");
    if (strcmp(path, "/metrics") == 0 && traffic) {
        reply.made = api_metrics(api, *traffic);
        reply.page = (struct web_page){ "text/plain; version=0.0.4; charset=utf-8", reply.made,
                                        strlen(reply.made) };
        return reply;
    }
    if (!web_page_at(path, &reply.page))
        return plain_reply(HTTP_STATUS_NOT_FOUND, "not found\n");
    secret_digest(reply.page.text, digest);
    text_format(reply.tag, sizeof reply.tag, "\"%.*s\"", TAG_DIGITS, digest);
    if (caller_has(socket, reply.tag))
        reply.status = HTTP_STATUS_NOT_MODIFIED;
    return reply;
}

static bool add_header(struct lws *socket, const char *name, const char *value, unsigned char **at,
                       unsigned char *end)
{
    return !lws_add_http_header_by_name(socket, (const unsigned char *)name,
                                        (const unsigned char *)value, (int)strlen(value), at, end);
}

static bool write_headers(struct lws *socket, const struct http_reply *reply)
{
    unsigned char buffer[LWS_PRE + HEADER_BYTES];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *at = start;
    unsigned char *end = buffer + sizeof buffer;
    bool fits = !lws_add_http_common_headers(socket, reply->status, reply->page.type,
                                             reply->page.size, &at, end);
    for (size_t i = 0; fits && i < COUNT(standing_headers); i++)
        fits = add_header(socket, standing_headers[i].name, standing_headers[i].value, &at, end);
    return fits && (!*reply->tag || add_header(socket, "etag:", reply->tag, &at, end)) &&
           !lws_finalize_write_http_header(socket, start, &at, end);
}

/* The library keeps what the socket does not take, and reads no next request until that has gone.
 */
static bool write_body(struct lws *socket, const struct web_page *page)
{
    unsigned char *buffer = must_resize(NULL, 1, LWS_PRE + page->size);
    memcpy(buffer + LWS_PRE, page->text, page->size);
    bool written = lws_write(socket, buffer + LWS_PRE, page->size, LWS_WRITE_HTTP_FINAL) >= 0;
    free(buffer);
    return written;
}

bool http_answer(struct lws *socket, const char *path, const struct api *api,
                 const struct traffic *traffic)
{
    bool is_get = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
    bool is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    struct http_reply reply = is_get || is_head ? reply_for(socket, path, api, traffic)
                                                : plain_reply(HTTP_STATUS_NOT_FOUND, "not found\n");
    bool has_body = !is_head && reply.status != HTTP_STATUS_NOT_MODIFIED;
    bool written = write_headers(socket, &reply) && (!has_body || write_body(socket, &reply.page));
    free(reply.made);
    /* Any other method may have a body, which is not read. */
    return written && (is_get || is_head) && !lws_http_transaction_completed(socket);
}
