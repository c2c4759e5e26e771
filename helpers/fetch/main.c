/* nonet-fetch SECONDS MEBIBYTES: downloads one page, within those limits, to standard output. The address comes
 * on standard input, where a password in it is not on show to other users. */
#include "../fail.h"

#include <curl/curl.h>
#include <nonet/nonet.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ADDRESS_BYTES = 1 << 13, MOST_REDIRECTS = 10 };

struct download {
    CURL *curl;
    long seconds, mebibytes;
    size_t received;
    char detail[CURL_ERROR_SIZE];
};

/* The bytes have been inflated by now, so a small file that unpacks to a huge one meets the limit too. */
static size_t pass_on(char *bytes, size_t size, size_t count, void *context) {
    struct download *download = context;
    download->received += size * count;
    if (download->received > (size_t)download->mebibytes << 20)
        fail(STATUS_SYSTEM, "the page is past the limit of %ld MiB", download->mebibytes);
    return fwrite(bytes, size, count, stdout);
}

/* An option that libcurl refuses may be a safeguard, so nothing is downloaded without it. */
#define SET(option, value) require(curl_easy_setopt(download->curl, option, value), #option)

static void require(CURLcode code, const char *what) {
    if (code)
        fail(STATUS_SYSTEM, "libcurl refuses %s: %s", what, curl_easy_strerror(code));
}

/* libcurl checks certificates and obeys the proxy variables unless it is told not to. */
static void configure(struct download *download, const char *address) {
    SET(CURLOPT_URL, address);
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    SET(CURLOPT_PROTOCOLS_STR, "http,https"); /* This binds redirects as well. */
#else
    SET(CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
    SET(CURLOPT_FOLLOWLOCATION, 1L);
    SET(CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
    SET(CURLOPT_COOKIEFILE, "");      /* Those that a redirect sets, in memory only. */
    SET(CURLOPT_ACCEPT_ENCODING, ""); /* All that it can inflate. */
    SET(CURLOPT_USERAGENT, "nonet/" NONET_VERSION);
    SET(CURLOPT_TIMEOUT, download->seconds);
    SET(CURLOPT_FAILONERROR, 1L);
    SET(CURLOPT_ERRORBUFFER, download->detail);
    SET(CURLOPT_WRITEFUNCTION, pass_on);
    SET(CURLOPT_WRITEDATA, download);
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities && *authorities)
        SET(CURLOPT_CAINFO, authorities);
}

static const char *kind_of_failure(CURLcode code) {
    static const struct {
        CURLcode code;
        const char *words;
    } kinds[] = {
        {CURLE_COULDNT_RESOLVE_HOST, "cannot reach the site"},
        {CURLE_COULDNT_CONNECT, "cannot reach the site"},
        {CURLE_COULDNT_RESOLVE_PROXY, "cannot reach the proxy"},
        {CURLE_PEER_FAILED_VERIFICATION, "the site's certificate is not trusted"},
        {CURLE_UNSUPPORTED_PROTOCOL, "only http and https are allowed"},
        {CURLE_URL_MALFORMAT, "the address is malformed"},
        {CURLE_TOO_MANY_REDIRECTS, "the site redirects too often"},
        {CURLE_PARTIAL_FILE, "the download was cut off"},
        {CURLE_RECV_ERROR, "the download was cut off"},
        {CURLE_GOT_NOTHING, "the download was cut off"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i].code == code)
            return kinds[i].words;
    return "the download failed";
}

static void perform(struct download *download) {
    CURLcode code = curl_easy_perform(download->curl);
    long status = 0;
    curl_easy_getinfo(download->curl, CURLINFO_RESPONSE_CODE, &status);
    if (code == CURLE_OPERATION_TIMEDOUT)
        fail(STATUS_SYSTEM, "the download is past the limit of %ld s", download->seconds);
    if (code == CURLE_HTTP_RETURNED_ERROR || (!code && status / 100 != 2))
        fail(STATUS_SYSTEM, "the site answered with HTTP status %ld", status);
    if (code)
        fail(STATUS_SYSTEM, "%s: %s", kind_of_failure(code),
             *download->detail ? download->detail : curl_easy_strerror(code));
    if (fflush(stdout))
        fail(STATUS_SYSTEM, "cannot pass the page on");
}

int main(int count, char **arguments) {
    if (count != 3)
        fail_by_hand("nonet-fetch", "fetch");
    struct download download = {.seconds = strtol(arguments[1], NULL, 10),
                                .mebibytes = strtol(arguments[2], NULL, 10)};
    char address[MOST_ADDRESS_BYTES];
    size_t length = fread(address, 1, sizeof address, stdin);
    if (length == sizeof address)
        fail(STATUS_SYSTEM, "the address is too long");
    address[length] = '\0';

    if (curl_global_init(CURL_GLOBAL_DEFAULT) || !(download.curl = curl_easy_init()))
        fail(STATUS_SYSTEM, "cannot start libcurl");
    configure(&download, address);
    perform(&download);
    curl_easy_cleanup(download.curl);
    curl_global_cleanup();
    return EXIT_SUCCESS;
}
