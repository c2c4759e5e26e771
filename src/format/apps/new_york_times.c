/* The New York Times' Sudoku page, one of whose scripts assigns the day's puzzles to a variable:
 *
 *     window.gameData = {"easy": {"print_date": "2025-06-01", "puzzle_data": {"puzzle": [1, 5, ...]}}, ...}
 *
 * The rest of the page changes often, so nothing here depends on it. */
#include "format/apps/new_york_times.h"
#include "base/array.h"
#include "format/input.h"
#include "format/json/record.h"
#include "format/json/stream.h"

#include <string.h>

static const char variable[] = "window.gameData";
static const char too_long[] = "this page is past the limit of 16 MiB";
enum { LOOK_AHEAD = 2048 }; /* More than nn_opens_json looks at. */

enum { DATE_BYTES = 11 };
struct page {
    enum { BEFORE_DATA, IN_DATA, AFTER_DATA } part;
    bool is_other; /* The input has been searched in vain, so it is some other HTML. */
    char dates[NN_PAGE_LEVELS][DATE_BYTES];
    struct nn_json_stream json;
};

const char *nn_page_level(size_t index) {
    static const char *const levels[NN_PAGE_LEVELS] = {"easy", "medium", "hard"};
    return index < NN_PAGE_LEVELS ? levels[index] : NULL;
}

const char *nn_page_date(const nonet_reader *reader, size_t level) {
    const struct page *page = nn_state_of(reader, &nn_nyt_format);
    return page->dates[level];
}

static bool opens_page(const nonet_reader *reader, const struct page *page, struct nn_span text) {
    static const char *const openings[] = {"<!doctype html", "<html", "<head", "<body", "<script", "<!--"};
    for (int spaces = 0; spaces < 64 && nn_take_prefix(&text, " "); spaces++) {
    }
    if (reader->options.format)
        return !nn_is_empty(text) && !nn_is_in(*text.at, "\r\n");
    for (size_t i = 0; !page->is_other && i < COUNT_OF(openings); i++)
        if (nn_starts_with(text, openings[i]))
            return true;
    return false;
}

static nonet_status detect_page(const nonet_reader *reader, const void *state, struct nn_span text,
                                size_t *start) {
    *start = 0;
    return opens_page(reader, state, text) ? NONET_OK : NONET_ESYNTAX;
}

/* ---- Searching ---- */

/* Judges what follows a word, and passes over what belongs with it. */
typedef nonet_status judge(struct nn_span *rest);

/* The variable may be named elsewhere too, as in "window.gameData = window.gameData || {}". */
static nonet_status is_assigned(struct nn_span *rest) {
    while (!nn_is_empty(*rest) && nn_is_in(*rest->at, NN_SPACES "="))
        rest->at++;
    size_t start;
    nonet_status status = nn_opens_json(*rest, &start);
    rest->at += start;
    return status;
}

/* In a script's string, a quote would follow. */
static nonet_status is_last_tag(struct nn_span *rest) {
    if (nn_is_empty(*rest))
        return NONET_MORE;
    return nn_is_in(*rest->at, NN_SPACES "<") ? NONET_OK : NONET_ESYNTAX;
}

/* Consumes the text up to and with the first use of the word that the judge accepts. If there is none, it
 * consumes nothing, and returns NONET_MORE, NONET_END or NONET_ELIMIT. */
static nonet_status seek(struct nn_input *input, const char *word, judge *accepts) {
    struct nn_span text = nn_unread(input);
    for (; input->searched <= NN_DOCUMENT_LIMIT; input->searched++) {
        size_t left = nn_length(text) - input->searched, length = strlen(word);
        const char *at = text.at + input->searched;
        if (left < length)
            return input->finished ? NONET_END : NONET_MORE;
        if (*at != *word || memcmp(at, word, length) != 0)
            continue;
        bool is_all_there = left >= LOOK_AHEAD;
        struct nn_span rest = nn_span_of(at + length, (is_all_there ? LOOK_AHEAD : left) - length);
        nonet_status status = accepts(&rest);
        if (status == NONET_OK)
            nn_consume(input, (size_t)(rest.at - text.at));
        if (status == NONET_OK || (status == NONET_MORE && !is_all_there && !input->finished))
            return status;
    }
    return NONET_ELIMIT;
}

/* Any other page is read as text, since it may well show a puzzle. */
static nonet_status seek_data(nonet_reader *reader, struct page *page) {
    nonet_status status = seek(reader->input, variable, is_assigned);
    if (status == NONET_OK)
        page->part = IN_DATA;
    if (status == NONET_OK || status == NONET_MORE)
        return status;
    struct nn_span text = nn_unread(reader->input);
    if (!reader->options.format) {
        reader->input->searched = 0;
        page->is_other = true;
    } else if (status == NONET_ELIMIT) {
        nn_give_up(reader, text, too_long);
    } else {
        reader->start_line = text.line;
        nn_reject(reader, text, NONET_ESYNTAX, "found no puzzle; expected a script that sets %s", variable);
        nn_stop_reading(reader);
    }
    return NONET_END;
}

static nonet_status seek_end(nonet_reader *reader, struct page *page) {
    nonet_status status = seek(reader->input, "</html>", is_last_tag);
    if (status == NONET_MORE)
        return status;
    page->part = BEFORE_DATA;
    if (status == NONET_ELIMIT)
        nn_give_up(reader, nn_unread(reader->input), too_long);
    else if (status)
        nn_stop_reading(reader);
    return NONET_END;
}

/* ---- The data ---- */

static void keep_date(const struct nn_value *value, char date[static DATE_BYTES]) {
    struct nn_span text = nn_text_of(value);
    memset(date, 0, DATE_BYTES);
    if (nn_has_type(value, NN_STRING) && nn_length(text) < DATE_BYTES && nn_is_made_of(text, "0123456789-"))
        memcpy(date, text.at, nn_length(text));
}

/* Queues exactly one result. */
static void read_level(nonet_reader *reader, struct page *page, size_t level) {
    struct nn_span document = nn_unread(reader->input);
    reader->start_line = document.line;
    const struct nn_value *object = nn_member(page->json.document.values, nn_page_level(level));
    const struct nn_value *data = nn_member(object, "puzzle_data");
    keep_date(nn_member(object, "print_date"), page->dates[level]);
    const struct nn_value *grid = nn_member(data, "puzzle");
    if (grid) {
        reader->start_line = data->line;
        nn_deliver(reader, nn_read_object(reader, data, grid));
    } else
        nn_reject(reader, document, NONET_ESYNTAX, "found no puzzle at %s.%s.puzzle_data.puzzle", variable,
                  nn_page_level(level));
}

static nonet_status read_data(nonet_reader *reader, struct page *page) {
    nonet_status status = nn_take_json(reader, &page->json);
    if (status == NONET_MORE)
        return status;
    if (status == NONET_OK) {
        for (size_t level = 0; level < NN_PAGE_LEVELS; level++)
            read_level(reader, page, level);
        nn_close_json(reader, &page->json);
    }
    page->part = AFTER_DATA;
    return NONET_OK;
}

static nonet_status read_page(nonet_reader *reader, void *state) {
    struct page *page = state;
    if (page->part == BEFORE_DATA)
        return seek_data(reader, page);
    return page->part == IN_DATA ? read_data(reader, page) : seek_end(reader, page);
}

static void free_page(void *state) {
    struct page *page = state;
    nn_document_free(&page->json.document);
}

const struct nn_format nn_nyt_format = {
    .name = "nyt",
    .summary = "A saved copy of the New York Times' Sudoku page",
    .document = {detect_page, read_page, sizeof(struct page), .free_state = free_page},
};
