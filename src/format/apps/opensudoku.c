/* OpenSudoku's XML, a tag at a time. All that matters is the data attribute of each <game>. */
#include "format/apps/xml.h"
#include "format/input.h"
#include "format/text/record.h"

struct xml {
    size_t length;
    int depth;
    char quote;
};

static nonet_status detect_xml(const nonet_reader *reader, const void *state, struct nn_span text,
                               size_t *start) {
    (void)reader;
    (void)state;
    const char *at = text.at;
    while (at < text.end && at < text.at + 64 && nn_is_in(*at, " \t"))
        at++;
    *start = (size_t)(at - text.at);
    text.at = at;
    bool opens = nn_starts_with(text, "<?xml") || nn_starts_with(text, "<opensudoku");
    return opens ? NONET_OK : NONET_ESYNTAX;
}

/* A bit mask or, in the first version, "1,2,5," or "-". Returns -1 for anything else. */
static int read_notes(struct nn_span field, bool is_list) {
    int notes = is_list ? 0 : nn_take_number(&field);
    for (nn_skip(&field, ",-"); is_list && nn_peek(field) >= '1' && nn_peek(field) <= '9'; nn_skip(&field, ","))
        notes |= (int)nn_digit(nn_take(&field) - '0');
    return nn_is_empty(field) && notes <= (int)nn_all_digits(9) ? notes : -1;
}

/* value|notes|editable| with, in later versions, a second set of notes before the last. Version 2 may have a
 * second bar after the notes. */
static bool take_cell(struct nn_span *data, int note_sets, bool notes_are_lists, struct nn_cell *cell) {
    struct nn_span value = nn_take_until(data, "|");
    int digit = nn_take_number(&value);
    for (int i = 0; i < note_sets; i++) {
        int notes = read_notes(nn_take_until(data, "|"), notes_are_lists);
        if (notes < 0)
            return false;
        cell->notes |= digit ? 0 : (nn_digits)notes;
    }
    nn_take_prefix(data, "|");
    struct nn_span editable = nn_take_until(data, "|");
    *(nn_is_one_of(editable, "0") ? &cell->given : &cell->entry) = (uint8_t)digit;
    return nn_is_empty(value) && digit >= 0 && digit <= 9 && nn_is_one_of(editable, "0 1");
}

static void read_saved_game(nonet_reader *reader, struct nn_span data) {
    nn_skip(&data, NN_SPACES);
    int version = nn_take_number(&data), bars = 0;
    while (nn_take_prefix(&data, "&#10;") || nn_take_prefix(&data, "&#xa;") || nn_take_prefix(&data, "&#13;")) {
    }
    data = nn_trim(data, NN_SPACES);
    for (const char *at = data.at; at < data.end; at++)
        bars += *at == '|';
    int note_sets = version != 2 && bars >= 4 * 81 - 1 ? 2 : 1;
    nonet_puzzle *puzzle = nn_new_puzzle(reader, data, 9, 0);
    for (int cell = 0; puzzle && cell < 81; cell++) {
        struct nn_span place = data;
        if (!take_cell(&data, note_sets, version == 1, &puzzle->cells[cell]) ||
            (cell == 80 && !nn_is_empty(data))) {
            nn_reject(reader, place, NONET_ESYNTAX, "expected 81 times value|notes|editable|, but not so at %s",
                      nn_name_cell(&puzzle->geometry, cell).text);
            nonet_puzzle_free(puzzle);
            return;
        }
    }
    nn_deliver(reader, puzzle);
}

static void read_game(nonet_reader *reader, struct nn_span tag) {
    reader->start_line = tag.line;
    struct nn_span data = nn_xml_attribute(tag, "data");
    if (!data.at)
        nn_reject(reader, tag, NONET_ESYNTAX, "this <game> has no data attribute");
    else if (nn_take_prefix(&data, "version:"))
        read_saved_game(reader, data);
    else
        nn_deliver(reader, nn_read_record(reader, &(struct nn_record){.grid = data}));
}

/* Returns whether the tag ends the document. */
static bool read_tag(nonet_reader *reader, struct xml *xml, struct nn_span tag) {
    struct nn_span place = tag;
    nn_take(&tag);
    if (nn_is_in(nn_peek(tag), "?!"))
        return false;
    xml->depth += nn_peek(tag) == '/' ? -1 : tag.end[-2] != '/';
    if (xml->depth > NN_DEPTH_LIMIT)
        nn_give_up(reader, place, "this XML is past the limit of 64 levels");
    else if (nn_take_prefix(&tag, "game") && nn_is_in(nn_peek(tag), NN_SPACES "/>"))
        read_game(reader, tag);
    return xml->depth <= 0;
}

/* Whether the tag, comment or text that starts `piece` ends with its last byte so far. */
static bool ends_tag(struct xml *xml, struct nn_span piece) {
    char last = piece.end[-1];
    const char *ending = nn_starts_with(piece, "<!--")        ? "-->"
                         : nn_starts_with(piece, "<![cdata[") ? "]]>"
                                                              : NULL;
    if (ending)
        return nn_starts_with((struct nn_span){.at = piece.end - 3, .end = piece.end}, ending);
    if (xml->quote ? last == xml->quote : nn_is_in(last, "\"'"))
        xml->quote = (char)(xml->quote ? '\0' : last);
    return last == '>' && !xml->quote;
}

static nonet_status read_xml(nonet_reader *reader, void *state) {
    struct nn_input *input = reader->input;
    struct xml *xml = state;
    struct nn_span text = nn_unread(input), piece = nn_up_to(text, text.at + input->searched);
    bool is_tag = !nn_is_empty(text) && *text.at == '<', whole = false;
    while (!whole && piece.end < text.end && xml->length + nn_length(piece) <= NN_DOCUMENT_LIMIT) {
        whole = !is_tag && *piece.end == '<';
        piece.end += !whole;
        whole = whole || (is_tag && ends_tag(xml, piece));
    }
    input->searched = nn_length(piece);
    if (whole) {
        xml->length += nn_length(piece);
        bool is_last = is_tag && read_tag(reader, xml, piece);
        nn_consume(input, nn_length(piece));
        if (is_last) {
            *xml = (struct xml){0};
            return NONET_END;
        }
    } else if (xml->length + nn_length(piece) > NN_DOCUMENT_LIMIT) {
        nn_give_up(reader, text, "this XML is past the limit of 16 MiB");
    } else if (input->finished) {
        reader->start_line = text.line;
        nn_reject(reader, text, NONET_ESYNTAX, "the XML is cut short here; expected its closing tags");
        nn_stop_reading(reader);
    } else {
        return NONET_MORE;
    }
    return NONET_OK;
}

const struct nn_format nn_opensudoku_format = {
    .name = "opensudoku",
    .summary = "OpenSudoku's XML collections and exports",
    .holds = NN_ENTRIES | NN_NOTES,
    .document = {detect_xml, read_xml, .state_size = sizeof(struct xml)},
};
