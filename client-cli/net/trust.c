#include "client-cli/net/trust.h"

#include "common/text.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <string.h>
#include <unistd.h>

struct trust {
    SSL_CTX *context;
    int verdict;
    char complaint[256];
};

static int check_certificate(X509_STORE_CTX *chain, void *context)
{
    struct trust *trust = context;
    int outcome = X509_verify_cert(chain);
    trust->verdict = X509_STORE_CTX_get_error(chain);
    return outcome > 0 && trust->verdict == X509_V_OK;
}

/* An address must not be sent as a server's name (RFC 6066, 3). */
static void withhold_name(const SSL *connection, int stage, int value)
{
    (void)value;
    if (stage & SSL_CB_HANDSHAKE_START)
        SSL_set_tlsext_host_name((SSL *)connection, NULL);
}

static bool expect_host(SSL_CTX *context, const char *host)
{
    X509_VERIFY_PARAM *checks = SSL_CTX_get0_param(context);
    X509_VERIFY_PARAM_set_hostflags(checks, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    if (!X509_VERIFY_PARAM_set1_ip_asc(checks, host))
        return X509_VERIFY_PARAM_set1_host(checks, host, 0);
    SSL_CTX_set_info_callback(context, withhold_name);
    return true;
}

static bool add_authorities(SSL_CTX *context, const char *path, char *why, size_t size)
{
    if (access(path, R_OK) != 0)
        text_format(why, size, "the authority's file %s cannot be read: %s", path, strerror(errno));
    else if (!SSL_CTX_load_verify_locations(context, path, NULL))
        text_format(why, size, "the authority's file %s holds no certificate in PEM form", path);
    else
        return true;
    return false;
}

struct trust *trust_new(const char *host, const char *ca_file, char *why, size_t size)
{
    struct trust *trust = must_alloc(1, sizeof *trust);
    SSL_CTX *context = trust->context = SSL_CTX_new(TLS_client_method());
    text_format(why, size, "OpenSSL cannot start");
    if (!context || !SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) ||
        !expect_host(context, host) || (ca_file && !add_authorities(context, ca_file, why, size))) {
        trust_free(trust);
        return NULL;
    }
    SSL_CTX_set_default_verify_paths(context);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_cert_verify_callback(context, check_certificate, trust);
    ERR_clear_error();
    return trust;
}

void trust_free(struct trust *trust)
{
    if (trust)
        SSL_CTX_free(trust->context);
    free(trust);
}

SSL_CTX *trust_context(const struct trust *trust)
{
    return trust->context;
}

const char *trust_take_complaint(struct trust *trust)
{
    int verdict = trust->verdict;
    trust->verdict = X509_V_OK;
    switch (verdict) {
    case X509_V_OK:
        return NULL;
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
        return "its certificate is for another name or address";
    case X509_V_ERR_CERT_HAS_EXPIRED:
        return "its certificate has expired, or this machine's date is wrong";
    case X509_V_ERR_CERT_NOT_YET_VALID:
        return "its certificate is not valid yet, or this machine's date is wrong";
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
        return "its certificate is not from an authority that you trust. If the club has its own, "
               "get that from the host, and name it with --ca-file or $SANDTABLE_CA_FILE";
    default:
        text_format(trust->complaint, sizeof trust->complaint, "its certificate is refused: %s",
                    X509_verify_cert_error_string(verdict));
        return trust->complaint;
    }
}
