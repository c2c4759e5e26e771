/* Links that carry their puzzle with them. Nothing is ever requested. */
#include "base/array.h"
#include "format/apps/fpuzzles/write.h"
#include "format/links/decoder.h"
#include "format/links/packed.h"
#include "format/text/words.h"

extern const struct nn_link_decoder nn_sudokumaker_link, nn_iss_link, nn_puzzlink_link, nn_fpuzzles_link,
    nn_sudokupad_link, nn_penpa_link, nn_short_puzzle_link, nn_sudokuwiki_link, nn_sudoku_exchange_link,
    nn_plain_link, nn_variant_page_link, nn_short_link;

/* The first that finds its part in a link reads it. */
static const struct nn_link_decoder *const decoders[] = {
    &nn_sudokumaker_link,     &nn_iss_link,   &nn_puzzlink_link,     &nn_fpuzzles_link,
    &nn_sudokupad_link,       &nn_penpa_link, &nn_short_puzzle_link, &nn_sudokuwiki_link,
    &nn_sudoku_exchange_link, &nn_plain_link, &nn_variant_page_link, &nn_short_link,
};

static const struct nn_link_decoder *find_decoder(struct nn_span link) {
    for (size_t i = 0; i < COUNT_OF(decoders); i++)
        if (decoders[i]->find(link).at)
            return decoders[i];
    return NULL;
}

static bool detect_link(struct nn_span text, bool is_alone) {
    if (nn_is_empty(text) || nn_length(nn_find_link(text)) != nn_length(text) || nn_find(text, "solo.html#"))
        return false;
    /* In a title, a short link may lead anywhere. */
    const struct nn_link_decoder *decoder = find_decoder(text);
    return decoder && (is_alone || decoder != &nn_short_link);
}

static void read_link(nonet_reader *reader, struct nn_span link) {
    const struct nn_link_decoder *decoder = find_decoder(link);
    decoder->read(reader, link, decoder->find(link));
}

static void write_link(struct nn_text *text, const nonet_puzzle *puzzle) {
    nn_put_packed_link(text, "https://sudokupad.app/fpuzzles", nn_put_fpuzzles, puzzle);
}

const struct nn_format nn_link_format = {
    .name = "link",
    .summary = "A SudokuPad link; f-puzzles, SudokuWiki and others are read too",
    .holds = NN_PLAY | NN_VARIANTS | NN_EXTRAS,
    .code = {detect_link, read_link},
    .check = nn_check_fpuzzles,
    .write = write_link,
    NN_ANY_SIZE,
    NN_JOINED_BY(""),
};
