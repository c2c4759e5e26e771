/* A link to Interactive Sudoku Solver has the puzzle's text after ?q=. */
#include "format/apps/iss/read.h"
#include "format/links/decoder.h"
#include "format/numbers.h"

static struct nn_span find_text(struct nn_span link) {
    struct nn_span text = nn_link_parameter(link, "q=");
    bool has_items =
        nn_opens_iss(text, true) == NONET_OK || (nn_starts_with(text, ".") && nn_find(text, "%7e"));
    return has_items ? text : (struct nn_span){0};
}

/* Undoes percent-encoding, and drops white space. Returns what is left at a fault. */
static struct nn_span decode(struct nn_span encoded, struct nn_text *text) {
    for (const char *at = encoded.at; at < encoded.end; at++) {
        char c = (char)(*at == '+' ? ' ' : *at);
        if (c == '%') {
            if (encoded.end - at < 3 || nn_hex_value(at[1]) < 0 || nn_hex_value(at[2]) < 0)
                return nn_from(encoded, at);
            c = (char)(16 * nn_hex_value(at[1]) + nn_hex_value(at[2]));
            at += 2;
        }
        if (!nn_is_in(c, NN_SPACES))
            nn_put_char(text, c);
    }
    return nn_from(encoded, encoded.end);
}

static void read_link(nonet_reader *reader, struct nn_span link, struct nn_span encoded) {
    (void)link;
    struct nn_text text = {0};
    struct nn_span fault = decode(encoded, &text);
    if (text.out_of_memory)
        reader->out_of_memory = true;
    else if (!nn_is_empty(fault))
        nn_reject(reader, fault, NONET_ESYNTAX, "the link is %s here; copy all of it again",
                  nn_length(fault) < 3 ? "cut short" : "damaged");
    else
        nn_read_iss(reader,
                    (struct nn_span){text.bytes, text.bytes + text.length, encoded.line, encoded.column},
                    false);
    nn_text_free(&text);
}

const struct nn_link_decoder nn_iss_link = {find_text, read_link};
