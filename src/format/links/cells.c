/* Links that list the cells of a grid, plainly or packed: those of SudokuWiki, Sudoku Exchange and others. */
#include "format/text/cells.h"
#include "base/array.h"
#include "format/clues.h"
#include "format/links/decoder.h"
#include "format/numbers.h"
#include "format/text/record.h"
#include "format/text/split.h"
#include "format/text/words.h"

/* ---- Packed forms ----
 * Each function counts the cells, and returns the first character that it cannot read, or NULL. */

static const char *unpack_pairs(struct nn_span text, int base, nonet_puzzle *puzzle, int *count) {
    for (const char *at = text.at; at < text.end; at += 2, ++*count) {
        int high = nn_base36_value(at[0]), low = at + 1 < text.end ? nn_base36_value(at[1]) : -1;
        if (high < 0 || low < 0 || high >= base || low >= base)
            return at;
        uint32_t value = (uint32_t)(high * base + low);
        struct nn_cell beyond, *cell = *count < 81 ? &puzzle->cells[*count] : &beyond;
        if (base == 36 ? value > 18 + nn_all_digits(9) : value & 1 && nn_digit_count(value >> 1) != 1)
            return at;
        if (base == 32 && value & 1) /* Bit 0 marks a given, and the rest are candidates. */
            cell->given = (uint8_t)nn_lowest_digit(value >> 1);
        else if (base == 32 && value)
            cell->candidates = value >> 1;
        else if (value > 18) /* Givens, then entries, then sets of candidates. */
            cell->candidates = value - 18;
        else if (value > 9)
            cell->entry = (uint8_t)(value - 9);
        else
            cell->given = (uint8_t)value;
    }
    return NULL;
}

/* Each of 0-9, A-Z and a-x is a digit followed by up to five empty cells. */
static const char *unpack_runs(struct nn_span text, nonet_puzzle *puzzle, int *count) {
    for (const char *at = text.at; at < text.end; at++) {
        int value = nn_base36_value(*at) + (*at >= 'a' ? 26 : 0);
        if (!nn_is_alnum(*at) || value >= 60)
            return at;
        if (*count < 81)
            puzzle->cells[*count].given = (uint8_t)(value % 10);
        *count += 1 + value / 10;
    }
    return NULL;
}

/* `base` is 32 or 36 for pairs, and 60 for runs. */
static nonet_puzzle *unpack(nonet_reader *reader, struct nn_span text, int base) {
    nonet_puzzle *puzzle = nn_new_puzzle(reader, text, 9, 0);
    if (!puzzle)
        return NULL;
    int *count = &reader->cells->count;
    *count = 0;
    const char *wrong = base == 60 ? unpack_runs(text, puzzle, count) : unpack_pairs(text, base, puzzle, count);
    if (wrong)
        nn_reject(reader, nn_from(text, wrong), NONET_ESYNTAX,
                  "the link is damaged here: this is no packed cell");
    else if (nn_size_of(reader, reader->cells, text, 9))
        return puzzle;
    nonet_puzzle_free(puzzle);
    return NULL;
}

static nonet_puzzle *read_plain(nonet_reader *reader, struct nn_span text) {
    nn_split(text, NN_SYMBOLS, reader->cells);
    int size = nn_size_of(reader, reader->cells, text, 0);
    return size ? nn_build_puzzle(reader, size, 0) : NULL;
}

/* ---- Variants ---- */

/* Words in an address that say the puzzle has a further rule; NULL for one that cannot be read from it. */
static const struct variant {
    const char *word, *rule;
} variants[] = {
    {"killer", NULL},       {"jigsaw", NULL}, {"sudokux", "diagonal"}, {"windoku", "windoku"},
    {"colour", "disjoint"}, {"kenken", NULL}, {"str8ts", NULL},
};

static const struct variant *find_variant(struct nn_span link) {
    struct nn_span address = nn_link_address(link);
    for (size_t i = 0; i < COUNT_OF(variants); i++)
        if (nn_find(address, variants[i].word))
            return &variants[i];
    return NULL;
}

static bool refuse_variant(nonet_reader *reader, struct nn_span link) {
    const struct variant *variant = find_variant(link);
    if (variant && !variant->rule)
        nn_reject(reader, link, NONET_EUNSUPPORTED, "%s links are not supported", variant->word);
    return variant && !variant->rule;
}

/* Takes the puzzle over, and accepts NULL. It gets the rule that the address names, and `rule` unless NULL. */
static void deliver(nonet_reader *reader, struct nn_span link, nonet_puzzle *puzzle, const char *rule) {
    const struct variant *variant = find_variant(link);
    if (puzzle && (!variant || nn_add_named_rule(reader, puzzle, link, variant->rule)) &&
        (!rule || nn_add_named_rule(reader, puzzle, link, rule)))
        nn_deliver(reader, puzzle);
    else
        nonet_puzzle_free(puzzle);
}

/* ---- Sites ---- */

static struct nn_span find_sudokuwiki(struct nn_span link) { return nn_link_parameter(link, "bd="); }

/* The newer form starts with a letter for the kind of puzzle, the size, and B for the version. */
static void read_sudokuwiki(nonet_reader *reader, struct nn_span link, struct nn_span cells) {
    enum { MOST_PLAIN_CELLS = 121 };
    struct nn_span packed = cells;
    char kind = nn_lower(nn_take(&packed));
    /* Pairs of base 32 have an even length. */
    bool has_header = nn_is_letter(kind) && nn_take_prefix(&packed, "9b") && nn_length(cells) != 2 * 81;
    if (refuse_variant(reader, link))
        return;
    if (!has_header)
        deliver(reader, link,
                nn_length(cells) > MOST_PLAIN_CELLS ? unpack(reader, cells, 32) : read_plain(reader, cells),
                NULL);
    else if (nn_is_in(kind, "sxw") || (find_variant(link) && nn_length(packed) == 2 * 81))
        deliver(reader, link, unpack(reader, packed, 36),
                kind == 'x'   ? "diagonal"
                : kind == 'w' ? "windoku"
                              : NULL);
    else
        nn_reject(reader, cells, NONET_EUNSUPPORTED,
                  "SudokuWiki links that start %.3s are not supported; those that start S9B, X9B or W9B are",
                  cells.at);
}

const struct nn_link_decoder nn_sudokuwiki_link = {find_sudokuwiki, read_sudokuwiki};

static struct nn_span find_sudoku_exchange(struct nn_span link) {
    struct nn_span cells = nn_link_parameter(link, "s=");
    return nn_length(cells) >= 81 || nn_find(link, "sudokuexchange") ? cells : (struct nn_span){0};
}

static void read_sudoku_exchange(nonet_reader *reader, struct nn_span link, struct nn_span cells) {
    if (!refuse_variant(reader, link))
        deliver(reader, link, nn_length(cells) < 81 ? unpack(reader, cells, 60) : read_plain(reader, cells),
                NULL);
}

const struct nn_link_decoder nn_sudoku_exchange_link = {find_sudoku_exchange, read_sudoku_exchange};

static struct nn_span find_plain(struct nn_span link) {
    while (!nn_is_empty(link)) {
        struct nn_span cells = nn_take_word(&link, "/?&=#");
        if (nn_length(cells) >= 64 && nn_find_grid_field(cells).at == cells.at)
            return cells;
    }
    return (struct nn_span){0};
}

static void read_plain_link(nonet_reader *reader, struct nn_span link, struct nn_span cells) {
    if (!refuse_variant(reader, link))
        deliver(reader, link, read_plain(reader, cells), NULL);
}

const struct nn_link_decoder nn_plain_link = {find_plain, read_plain_link};

static struct nn_span find_variant_page(struct nn_span link) {
    return find_variant(link) ? link : (struct nn_span){0};
}

static void refuse_variant_page(nonet_reader *reader, struct nn_span link, struct nn_span page) {
    nn_reject(reader, link, NONET_EUNSUPPORTED, "%s links are not supported", find_variant(page)->word);
}

const struct nn_link_decoder nn_variant_page_link = {find_variant_page, refuse_variant_page};
