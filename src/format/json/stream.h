/* JSON documents in the input: where one starts and where it ends. */
#ifndef NN_FORMAT_JSON_STREAM_H
#define NN_FORMAT_JSON_STREAM_H

#include "format/deliver.h"
#include "format/json/document.h"

/* Starts as {0}. Free its document at the end. */
struct nn_json_stream {
    /* While looking for the end of the document. */
    int depth;
    bool in_string, escaped, line_start;
    char last, before_last; /* Outside strings and spaces. */
    struct nn_document document;
};

/* NONET_OK if the text opens a document, which is `*start` bytes in; NONET_MORE if it is too early to say. */
nonet_status nn_opens_json(struct nn_span text, size_t *start);
/* Finds the end of the document that starts the unread input. NONET_MORE until it is whole. */
nonet_status nn_find_json(nonet_reader *reader, struct nn_json_stream *json);
/* Parses that. A failure has been rejected and consumed. */
nonet_status nn_parse_found_json(nonet_reader *reader, struct nn_json_stream *json);
/* Both steps. */
nonet_status nn_take_json(nonet_reader *reader, struct nn_json_stream *json);
/* The end of the object or array that starts a part of the unread input; or the end of that part. */
const char *nn_end_of_json(struct nn_span text);
/* Consumes the document. */
void nn_close_json(nonet_reader *reader, struct nn_json_stream *json);

/* Reads the JSON that a link held, which is one object in some dialect. */
void nn_read_unpacked(nonet_reader *reader, struct nn_span link, struct nn_span text);

#endif
