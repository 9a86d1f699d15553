/* trust.h: whether a server's certificate is good for the host that the user named. This is not
 * left to libwebsockets, which cuts an IPv6 address at its first colon, goes on without an
 * authority that it cannot read, and does not say why it refused. */
#pragma once

#include <stddef.h>

struct trust;
struct ssl_ctx_st;

/* Trusts the system's authorities, and those in `ca_file` unless that is NULL. Returns NULL, and
 * says why, if the file will not do. */
struct trust *trust_new(const char *host, const char *ca_file, char *why, size_t size);
void trust_free(struct trust *trust);

struct ssl_ctx_st *trust_context(const struct trust *trust);

/* Why the last certificate was refused, once; NULL if it was not. */
const char *trust_take_complaint(struct trust *trust);
