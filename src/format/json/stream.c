/* JSON documents in a stream: where one starts, and where it ends. */
#include "format/json/stream.h"
#include "base/array.h"
#include "format/input.h"
#include "format/json/walk.h"
#include "format/text/vector.h"

/* An object with a key, perhaps in arrays, perhaps after "name =" or "name(". Lists of numbers are left to
 * literal.c, since a row of a grid looks just the same, unless they are nested past the limit. */
nonet_status nn_opens_json(struct nn_span text, size_t *start) {
    enum { MAX_PREFIX = 64, MAX_OPENING = 1024 };
    const char *at = text.at;
    while (at < text.end && at < text.at + MAX_PREFIX && (nn_is_alnum(*at) || nn_is_in(*at, "_.$ \t=(")))
        at++;
    *start = (size_t)(at - text.at);
    if (at < text.end && !nn_is_in(*at, "[{"))
        return NONET_ESYNTAX;
    /* What may be passed over, and what must follow. Without the colon, {"5","3"} would be JSON and not C. */
    static const char *const steps[][2] = {
        {"[" NN_SPACES, "{"}, {NN_SPACES, "\""}, {NULL, "\""}, {NN_SPACES, ":"}};
    int depth = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++, at++) {
        for (; at < text.end && at < text.at + MAX_OPENING &&
               (steps[i][0] ? nn_is_in(*at, steps[i][0]) : !nn_is_in(*at, "\"\r\n"));
             at++)
            if (*at == '[' && !i && ++depth > NN_DEPTH_LIMIT)
                return NONET_OK;
        if (at == text.end)
            return NONET_MORE;
        if (*at != *steps[i][1])
            return NONET_ESYNTAX;
        if (i == 1 && text.end - at > 2 && at[1] >= 'a' && at[1] <= 'z' && nn_is_letter(at[2]))
            return NONET_OK; /* A word is a key, even if what follows is broken. */
    }
    return NONET_OK;
}

/* ---- Finding the end ---- */

/* In JSON Lines, a broken line must not swallow the next: a brace in the first column starts a new document
 * unless an object could come here. */
static bool starts_next_document(const struct nn_json_stream *json, struct nn_span text, char c) {
    bool may_continue =
        json->last == '[' || json->last == ':' || (json->last == ',' && json->before_last == '}');
    return c == '{' && json->line_start && *text.at == '{' && !may_continue;
}

static void scan_byte(struct nn_json_stream *json, char c) {
    json->line_start = c == '\n' || c == '\r';
    if (json->in_string) {
        json->in_string = !json->line_start && (json->escaped || c != '"');
        json->escaped = json->in_string && !json->escaped && c == '\\';
    } else if (!nn_is_in(c, NN_SPACES)) {
        json->in_string = c == '"';
        json->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        json->before_last = json->last;
        json->last = c;
    }
}

/* Few bytes can change the state. Outside strings the others matter only to starts_next_document. The input's
 * padding makes it safe to load past the text. */
static size_t skip_plain_bytes(const struct nn_json_stream *json, struct nn_span text, size_t offset) {
    if (json->escaped || (!json->in_string && *text.at == '{'))
        return offset;
    for (; offset < nn_length(text); offset += sizeof(bytes)) {
        bytes some = load(text.at + offset);
        bytes stops =
            json->in_string ? (some <= '\r') | (some == '\\') : ((some | 0x20) == '{') | ((some | 0x20) == '}');
        stops |= some == '"';
        if (any(stops)) {
            offset += (size_t)first_set(stops);
            break;
        }
    }
    return offset < nn_length(text) ? offset : nn_length(text);
}

const char *nn_end_of_json(struct nn_span text) {
    struct nn_json_stream json = {0};
    size_t length = 0;
    do
        scan_byte(&json, text.at[length++]);
    while (json.depth > 0 && (length = skip_plain_bytes(&json, text, length)) < nn_length(text));
    return text.at + length;
}

/* The document, whole or broken, is then the first input->searched bytes of the text. */
nonet_status nn_find_json(nonet_reader *reader, struct nn_json_stream *json) {
    struct nn_span text = nn_unread(reader->input);
    for (size_t *length = &reader->input->searched; *length < nn_length(text);) {
        if (starts_next_document(json, text, text.at[*length]))
            return NONET_OK;
        scan_byte(json, text.at[(*length)++]);
        if (json->depth)
            *length = skip_plain_bytes(json, text, *length);
        if (json->depth > NN_DEPTH_LIMIT || *length > NN_DOCUMENT_LIMIT) {
            nn_give_up(reader, text,
                       json->depth > NN_DEPTH_LIMIT ? "this JSON is past the limit of 64 levels"
                                                    : "this JSON is past the limit of 16 MiB");
            return NONET_ELIMIT;
        }
        if (!json->depth)
            return NONET_OK;
    }
    return reader->input->finished ? NONET_OK : NONET_MORE;
}

/* ---- Going through the values ---- */

static bool parse(nonet_reader *reader, struct nn_json_stream *json, struct nn_span text, bool is_link) {
    nonet_error error;
    nonet_status status = nn_parse_json(&json->document, text, &error);
    if (status == NONET_ENOMEM)
        reader->out_of_memory = true;
    else if (status && is_link)
        nn_reject(reader, text, status, "this link is damaged: what it holds is not valid JSON");
    else if (status)
        nn_reject(reader, (struct nn_span){.line = error.line, .column = error.column}, status, "%s",
                  error.message);
    return !status;
}

void nn_read_unpacked(nonet_reader *reader, struct nn_span link, struct nn_span text) {
    struct nn_json_stream json = {0};
    text = nn_trim(text, NN_SPACES);
    text = (struct nn_span){text.at, text.end, link.line, link.column};
    const char *at = text.at;
    while (at < text.end && json.depth <= NN_DEPTH_LIMIT && (at == text.at || json.depth > 0))
        scan_byte(&json, *at++);
    if (json.depth > NN_DEPTH_LIMIT) {
        nn_reject(reader, link, NONET_ELIMIT, "the JSON in this link is past the limit of 64 levels");
    } else if (nn_is_empty(text) || *text.at != '{' || at < text.end) {
        nn_reject(reader, link, NONET_ESYNTAX, "this link is damaged: what it holds is not a JSON object");
    } else if (parse(reader, &json, text, true)) {
        nn_place_document(&json.document, link);
        const struct nn_format *dialect = nn_find_dialect(reader, json.document.values);
        if (dialect)
            dialect->object.read(reader, json.document.values);
        else
            nn_reject(reader, link, NONET_ESYNTAX,
                      "found no puzzle in this link; expected a grid, or rows of cells");
    }
    nn_document_free(&json.document);
}

void nn_close_json(nonet_reader *reader, struct nn_json_stream *json) {
    nn_consume(reader->input, reader->input->searched);
    *json = (struct nn_json_stream){.document = json->document};
}

nonet_status nn_parse_found_json(nonet_reader *reader, struct nn_json_stream *json) {
    struct nn_span text = nn_unread(reader->input);
    reader->start_line = text.line;
    if (parse(reader, json, nn_up_to(text, text.at + reader->input->searched), false))
        return NONET_OK;
    nn_close_json(reader, json);
    return NONET_ESYNTAX;
}

nonet_status nn_take_json(nonet_reader *reader, struct nn_json_stream *json) {
    nonet_status status = nn_find_json(reader, json);
    return status ? status : nn_parse_found_json(reader, json);
}
