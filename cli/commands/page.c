/* A copy of the built web page, with the puzzles of the input written into it. */
#include "commands/page.h"
#include "base/json_writer.h"
#include "external/child.h"
#include "external/helpers.h"
#include "format/formats.h"
#include "format/json/write_record.h"
#include "pipeline/item.h"
#include "pipeline/run.h"
#include "support/die.h"
#include "support/output.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_PUZZLES = 1000, BLOCK_BYTES = 1 << 16 };

/* In web/page/index.html. The JSON that open/first.ts there starts from replaces the null. */
#define BEFORE_START "<script id=\"start\" type=\"application/json\">"
#define NO_START "null"

struct page {
    struct nn_text html, start;
    size_t start_at;
    int puzzles;
    struct nn_json_writer json; /* Of the start. */
    const struct page_replay *replay;
};

static void load_page(struct page *page) {
    char path[PATH_MAX];
    if (!locate_beside(PAGE_NAME, R_OK, path))
        die(STATUS_SYSTEM, "the web page has not been built; run 'make web' in nonet's source folder");
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = -1;
    while (descriptor >= 0 &&
           (length = read(descriptor, allocated(nn_text_room(&page->html, BLOCK_BYTES)), BLOCK_BYTES)) > 0)
        page->html.length += (size_t)length;
    if (length < 0)
        die(STATUS_SYSTEM, "cannot read %s: %s", path, strerror(errno));
    close(descriptor);
    const char *html = string_of(&page->html), *start = strstr(html, BEFORE_START NO_START);
    if (!start)
        die(STATUS_SYSTEM, "%s is not the page as it was built; run 'make web' again", path);
    page->start_at = (size_t)(start - html) + strlen(BEFORE_START);
}

/* ---- The puzzles ---- */

static void begin_start(struct page *page, const struct settings *settings, const char *source) {
    const char *slash = strrchr(source, '/');
    bool has_name = source[0] != '<' && settings->operand_count <= 1; /* Not "<argument>" or the like. */
    const char *name = slash ? slash + 1 : source;
    struct nn_json_writer *json = &page->json;
    nn_json_begin_object(json, NULL);
    nn_json_string(json, "title", has_name ? name : "");
    if (page->replay) {
        nn_json_begin_object(json, "replay");
        nn_json_string(json, "method", page->replay->method);
        nn_json_count(json, "speed", page->replay->speed);
        nn_json_count(json, "limit", page->replay->limit);
        nn_json_end_object(json);
    }
    nn_json_begin_array(json, "puzzles");
}

static enum verdict take_puzzle(struct item *item) {
    struct worker *worker = item->worker;
    struct page *page = worker->job->context;
    if (page->puzzles == MOST_PUZZLES) {
        report_words(item, SEVERITY_WARNING, "a page holds %d puzzles, so this one and the rest are left out",
                     MOST_PUZZLES);
        worker->has_quit = true;
        return VERDICT_WITHHELD;
    }
    if (!page->puzzles++)
        begin_start(page, worker->job->settings, item->source);
    put(&page->start, page->puzzles > 1 ? "," : "");
    nn_put_portable_json(&page->start, item_puzzle(item));
    return VERDICT_WITHHELD;
}

/* Within a script element, any '<' might begin its end. In JSON one can only stand in a string. */
static void put_page(struct page *page) {
    struct nn_text text = {0};
    put_bytes(&text, page->html.bytes, page->start_at);
    for (const char *at = string_of(&page->start); *at; at++)
        if (*at == '<')
            put(&text, "\\u003c");
        else
            nn_put_char(&text, *at);
    put(&text, page->html.bytes + page->start_at + strlen(NO_START));
    output_write(&text);
    nn_text_free(&text);
}

static bool finish_page(const struct job *job) {
    struct page *page = job->context;
    if (!page->puzzles)
        return false;
    nn_json_end_array(&page->json);
    nn_json_end_object(&page->json);
    put_page(page);
    return true;
}

enum status write_page(const struct settings *settings, const struct page_replay *replay, bool *is_written) {
    struct page page = {.json = {.text = &page.start}, .replay = replay};
    enum status status = STATUS_OK;
    load_page(&page);
    if (replay || settings->operand_count) {
        struct settings adjusted = *settings;
        adjusted.to = nn_find_format("line");
        struct job job = job_new(&adjusted, NULL);
        job.answer = take_puzzle;
        job.finish = finish_page;
        job.context = &page;
        job.threads = 1;
        job.only_reads = true;
        status = job_run(&job);
        *is_written = page.puzzles;
    } else {
        output_open(settings->output);
        put(&page.start, NO_START);
        put_page(&page);
        output_commit();
        *is_written = true;
    }
    nn_text_free(&page.html);
    nn_text_free(&page.start);
    return status;
}

bool wants_page(const struct settings *settings) {
    const char *extension = settings->output && !settings->to ? strrchr(settings->output, '.') : NULL;
    return extension && (!strcasecmp(extension, ".html") || !strcasecmp(extension, ".htm"));
}
