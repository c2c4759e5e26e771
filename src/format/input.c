/* The bytes that have been fed to a reader: their encoding, and where the lines end. */
#include "format/input.h"
#include "format/limits.h"

#include <errno.h>
#include <string.h>

static void pad(struct nn_text *text) {
    if (nn_text_room(text, NN_PADDING))
        memset(text->bytes + text->length, '\n', NN_PADDING);
}

/* Moving the rest down only once it is the smaller part keeps the total cost linear. A gap before it makes the
 * next feed start a cache line: AMD's processors copy five times as slowly to just past the start of a page. */
static void forget_taken(struct nn_input *input) {
    enum { CACHE_LINE = 64 };
    size_t rest = input->text.length - input->taken;
    if (!input->taken || input->taken < rest)
        return;
    size_t gap = -(uintptr_t)(input->text.bytes + rest) % CACHE_LINE;
    gap = gap <= input->taken ? gap : 0;
    memmove(input->text.bytes + gap, input->text.bytes + input->taken, rest + NN_PADDING);
    input->text.length = gap + rest;
    input->taken = gap;
}

static struct nn_text *feed_buffer(struct nn_input *input) {
    return input->unit > 1 ? &input->wide : &input->text;
}

void nn_clear_input(struct nn_input *input) { input->text.length = input->wide.length = input->taken = 0; }

void nn_free_input(struct nn_input *input) {
    if (input->unit > 1)
        iconv_close(input->converter);
    nn_text_free(&input->wide);
    nn_text_free(&input->text);
}

char *nn_input_room(struct nn_input *input, size_t count) {
    forget_taken(input);
    struct nn_text *buffer = feed_buffer(input);
    char *room = count < SIZE_MAX - NN_PADDING ? nn_text_room(buffer, count + NN_PADDING) : NULL;
    buffer->out_of_memory = false; /* Nothing was lost, so the caller may try again. */
    return room;
}

void nn_input_filled(struct nn_input *input, size_t count) {
    struct nn_text *buffer = feed_buffer(input);
    buffer->length += count;
    pad(buffer);
}

/* ---- Encodings ---- */

static const struct byte_order_mark {
    const char *bytes, *encoding;
    size_t length;
    int unit;
} marks[] = {
    {"\xff\xfe\0\0", "UTF-32LE", 4, 4}, {"\0\0\xfe\xff", "UTF-32BE", 4, 4}, {"\xff\xfe", "UTF-16LE", 2, 2},
    {"\xfe\xff", "UTF-16BE", 2, 2},     {"\xef\xbb\xbf", "UTF-8", 3, 1},    {"", "UTF-8", 0, 1},
};

/* Whether the input starts with the mark, or may yet. */
static bool may_start_with(const struct nn_input *input, const struct byte_order_mark *mark) {
    size_t length = input->text.length < mark->length ? input->text.length : mark->length;
    return (length == mark->length || !input->finished) &&
           (!length || !memcmp(input->text.bytes, mark->bytes, length));
}

static void drop_wide(struct nn_input *input, size_t count) {
    input->wide.length -= count;
    memmove(input->wide.bytes, input->wide.bytes + count, input->wide.length);
}

static nonet_status read_mark(struct nn_input *input) {
    const struct byte_order_mark *mark = marks;
    while (!may_start_with(input, mark))
        mark++;
    if (input->text.length < mark->length)
        return NONET_MORE;
    if (mark->unit == 1) {
        input->taken = mark->length;
    } else {
        input->converter = iconv_open("UTF-8", mark->encoding);
        if ((intptr_t)input->converter == -1)
            return errno == ENOMEM ? NONET_ENOMEM : NONET_EUNSUPPORTED;
        input->wide = input->text;
        input->text = (struct nn_text){0};
        drop_wide(input, mark->length);
    }
    input->unit = mark->unit;
    return NONET_OK;
}

/* A unit that is no character becomes a replacement character, which is no cell either. */
static void convert_wide(struct nn_input *input) {
    char *from = input->wide.bytes;
    size_t left = input->wide.length, room = 3 * left; /* No byte becomes more than three. */
    char *to = nn_text_room(&input->text, room);
    while (to && iconv(input->converter, &from, &left, &to, &room) == (size_t)-1 &&
           (errno == EILSEQ || input->finished)) {
        static const char replacement[] = {'\xef', '\xbf', '\xbd'};
        size_t skipped = left < (size_t)input->unit ? left : (size_t)input->unit;
        from += skipped;
        left -= skipped;
        memcpy(to, replacement, sizeof replacement);
        to += sizeof replacement;
        room -= sizeof replacement;
    }
    if (to)
        input->text.length = (size_t)(to - input->text.bytes);
    drop_wide(input, input->wide.length - left);
    pad(&input->text);
}

nonet_status nn_prepare_input(struct nn_input *input) {
    nonet_status status = input->unit ? NONET_OK : read_mark(input);
    if (status)
        return status;
    if (input->wide.length)
        convert_wide(input);
    if (input->text.out_of_memory)
        return NONET_ENOMEM;
    if (input->after_cr && input->taken < input->text.length) {
        input->taken += input->text.bytes[input->taken] == '\n';
        input->after_cr = false;
    }
    return NONET_OK;
}

/* ---- Taking text ---- */

struct nn_span nn_unread(const struct nn_input *input) {
    const char *bytes = input->text.bytes ? input->text.bytes : "";
    return (struct nn_span){bytes + input->taken, bytes + input->text.length, input->line, input->column};
}

void nn_consume_up_to(struct nn_input *input, struct nn_span rest) {
    size_t count = (size_t)(rest.at - nn_unread(input).at);
    input->line = rest.line;
    input->column = rest.column;
    input->taken += count;
    input->searched = 0;
    input->after_cr = count && rest.at[-1] == '\r';
}

void nn_consume(struct nn_input *input, size_t count) {
    struct nn_span text = nn_unread(input);
    nn_consume_up_to(input, nn_from(text, text.at + count));
}

/* A word processor turns three dots into one character, which happens to take three bytes. */
void nn_tidy_line(struct nn_input *input, struct nn_span line) {
    const char *end = line.end;
    char *at = input->text.bytes + (line.at - input->text.bytes);
    for (; (at = memchr(at, '\xe2', (size_t)(end - at))) && end - at >= 3; at++)
        if (!memcmp(at, "\xe2\x80\xa6", 3))
            memset(at, '.', 3);
}

nonet_status nn_next_raw_line(struct nn_input *input, struct nn_span *line) {
    *line = nn_unread(input);
    size_t available = nn_length(*line), length = input->searched;
    while (length < available && length <= NN_LINE_LIMIT && line->at[length] != '\n' &&
           line->at[length] != '\r')
        length++;
    input->searched = length;
    if (length > NN_LINE_LIMIT)
        return NONET_ELIMIT;
    if (length == available && !input->finished)
        return NONET_MORE;
    line->end = line->at + length;
    input->after_cr = length < available && *line->end == '\r';
    input->taken += length + (length < available);
    input->searched = 0;
    input->line++;
    input->column = 1;
    return NONET_OK;
}

nonet_status nn_next_line(struct nn_input *input, struct nn_span *line) {
    nonet_status status = nn_next_raw_line(input, line);
    if (!status)
        nn_tidy_line(input, *line);
    return status;
}
