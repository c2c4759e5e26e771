/* The formats "json" and "jsonl". Their reader also takes every dialect. */
#include "format/json/formats.h"
#include "format/input.h"
#include "format/json/bulk.h"
#include "format/json/stream.h"
#include "format/json/walk.h"
#include "format/json/write_record.h"

struct json_state {
    struct nn_json_stream stream;
    struct nn_json_bulk bulk;
    bool is_walking;
    struct nn_json_walk walk;
    uint64_t results_before; /* This document. */
};

static nonet_status detect_json(const nonet_reader *reader, const void *state, struct nn_span text,
                                size_t *start) {
    (void)state;
    nonet_status status = nn_opens_json(text, start);
    char first = (char)(*start < nn_length(text) ? text.at[*start] : '\0');
    /* Where only JSON is allowed any bracket will do, and in JSON Lines any brace. */
    bool is_expected = reader->options.format ? nn_is_in(first, "[{")
                                              : reader->document == &nn_json_format && !*start && first == '{';
    /* A line that is too long for a program's list may be JSON as well. */
    bool is_long_list = *text.at == '[' && reader->input->searched > NN_LINE_LIMIT;
    return is_expected || is_long_list ? NONET_OK : status;
}

/* Parses the next document. Each element of a list that has been entered counts as one. */
static nonet_status open_json(nonet_reader *reader, struct json_state *json) {
    if (!json->bulk.is_in_list) {
        nonet_status status = nn_find_json(reader, &json->stream);
        if (status)
            return status;
        json->results_before = nn_result_count(reader);
        nn_enter_list(reader, &json->bulk, &json->stream.document);
    }
    if (json->bulk.is_in_list && !nn_find_element(reader, &json->bulk)) {
        nn_close_json(reader, &json->stream);
        return NONET_END;
    }
    return nn_parse_found_json(reader, &json->stream);
}

/* Reads a value at a time, so that the puzzles of a long list need not all be in memory. */
static nonet_status read_json(nonet_reader *reader, void *state) {
    struct json_state *json = state;
    if (!json->is_walking) {
        nonet_status status = open_json(reader, json);
        if (status)
            return status == NONET_MORE ? status : NONET_END;
        nn_begin_walk(&json->walk, json->stream.document.values);
        json->is_walking = true;
    }
    const struct nn_value *value = json->walk.next;
    bool is_free_object = nn_is_at_free_object(&json->walk);
    if (nn_walk_on(reader, &json->walk)) {
        if (is_free_object && json->walk.next == nn_after(value))
            nn_learn_from(reader, &json->bulk, value);
        return NONET_OK;
    }
    json->is_walking = false;
    struct nn_span text = nn_unread(reader->input);
    reader->start_line = text.line;
    if (nn_result_count(reader) == json->results_before)
        nn_reject(reader, text, NONET_ESYNTAX,
                  "found no puzzle in this JSON; expected one under \"puzzle\", \"board\", \"value\" or "
                  "\"mission\"");
    nn_close_json(reader, &json->stream);
    return json->bulk.is_in_list ? NONET_OK : NONET_END;
}

/* The objects that it takes count as part of the one that has just been read, which then has no text left. */
static size_t take_json_grids(nonet_reader *reader, void *state, const struct nn_packing *packing) {
    struct json_state *json = state;
    if (!json->is_walking || !json->bulk.is_trusted || nn_result_count(reader) == json->results_before)
        return 0;
    if (!nn_is_walked(&json->walk))
        return nn_take_like_values(reader, &json->bulk, &json->walk, packing);
    nn_close_json(reader, &json->stream);
    return nn_take_like_objects(reader, &json->bulk, packing);
}

static void free_json(void *state) {
    struct json_state *json = state;
    nn_document_free(&json->stream.document);
    nn_text_free(&json->bulk.template.text);
}

static void write_json(struct nn_text *text, const nonet_puzzle *puzzle) {
    struct nn_json_writer json = {.text = text};
    nn_json_begin_object(&json, NULL);
    nn_json_whole_puzzle(&json, puzzle);
    nn_json_end_object(&json);
}

static void write_jsonl(struct nn_text *text, const nonet_puzzle *puzzle) {
    write_json(text, puzzle);
    nn_put_char(text, '\n');
}

const struct nn_format nn_json_format = {
    .name = "json",
    .summary = "One JSON array of objects",
    .extensions = "json",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS | NN_EXTRAS | NN_ANY_SYMBOLS,
    .document = {detect_json, read_json, sizeof(struct json_state), free_json, take_json_grids},
    .write = write_json,
    NN_ANY_SIZE,
    .header = "[\n",
    .separator = ",\n",
    .footer = "\n]\n",
};

const struct nn_format nn_jsonl_format = {
    .name = "jsonl",
    .summary = "One JSON object a line",
    .extensions = "jsonl ndjson",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS | NN_EXTRAS | NN_ANY_SYMBOLS,
    .read_as = &nn_json_format,
    .write = write_jsonl,
    NN_ANY_SIZE,
    NN_JOINED_BY(""),
};
