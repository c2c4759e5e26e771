/* Most types are named in the descriptor of their rule, whose shape says how the arguments are laid out. The
 * rest have a function each. */
#include "format/apps/iss/clues.h"
#include "base/array.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/typed.h"
#include "format/numbers.h"

#include <stdlib.h>
#include <string.h>

static bool take_values(struct nn_iss_item *item) {
    return nn_draft_iss_values(item, nn_take_iss_argument(item));
}

/* ---- Layouts ---- */

/* The values come first, if there are any. */
static bool read_cells(struct nn_iss_item *item, const char *rule) {
    return (nn_is_letter(nn_peek(item->arguments)) || take_values(item)) && nn_draft_iss_cells(item) &&
           nn_add_iss_clue(item, rule);
}

/* A clue holds between each cell and each later one that shares an edge with it. */
static bool read_neighbours(struct nn_iss_item *item, const char *rule) {
    const struct nn_geometry *geometry = &item->puzzle->geometry;
    if (!nn_draft_iss_cells(item))
        return false;
    const struct nn_clue_draft listed = item->draft;
    size_t count = listed.cell_count < NONET_MAX_CELLS ? listed.cell_count : NONET_MAX_CELLS;
    size_t clues_before = item->puzzle->clue_count;
    item->draft.cell_count = 2;
    for (size_t i = 0; i < count; i++)
        for (size_t k = i + 1; k < count; k++) {
            nonet_place a = nn_place_of(geometry, listed.cells[i]), b = nn_place_of(geometry, listed.cells[k]);
            item->draft.cells[0] = listed.cells[i];
            item->draft.cells[1] = listed.cells[k];
            if (abs(a.row - b.row) + abs(a.column - b.column) == 1 && !nn_add_iss_clue(item, rule))
                return false;
        }
    return (item->puzzle->clue_count > clues_before && count == listed.cell_count) ||
           nn_iss_unexpected(item, item->type, "cells that share an edge");
}

/* `line` is such as R3 or C7. */
static bool add_outside(struct nn_iss_item *item, const char *rule, struct nn_span line, struct nn_span value,
                        bool from_end) {
    int last = item->puzzle->geometry.digits - 1, start = from_end ? last : 0, step = from_end ? -1 : 1;
    struct nn_span number = nn_from(line, line.at + !nn_is_empty(line));
    int index = (nn_length(number) == 1 ? nn_base36_value(*number.at) : nn_whole_number(number)) - 1;
    if (index < 0 || index > last || !nn_is_in(*line.at, "RrCc"))
        return nn_iss_unexpected(item, line, "a row or column, such as R3 or C7");
    nn_clear_draft(&item->draft);
    if (nn_lower(*line.at) == 'r')
        nn_draft_ray(&item->draft, item->puzzle, (nonet_place){index, start}, (nonet_place){0, step});
    else
        nn_draft_ray(&item->draft, item->puzzle, (nonet_place){start, index}, (nonet_place){step, 0});
    return nn_draft_iss_values(item, value) && nn_add_iss_clue(item, rule);
}

static bool read_both_ends(struct nn_iss_item *item, const char *rule) {
    struct nn_span line = nn_take_iss_argument(item), first = nn_take_iss_argument(item),
                   last = item->arguments;
    return ((nn_is_empty(first) && !nn_is_empty(last)) || add_outside(item, rule, line, first, false)) &&
           (nn_is_empty(last) || add_outside(item, rule, line, last, true));
}

/* Several clues with the same values, parted by an empty argument or by a name that starts with '_'. */
static bool read_lists(struct nn_iss_item *item, const char *rule) {
    if (nn_is_empty(item->arguments))
        return nn_iss_unexpected(item, item->arguments, "cells");
    while (!nn_is_empty(item->arguments)) {
        struct nn_span argument = nn_take_iss_argument(item);
        bool is_cell = !nn_is_empty(argument) && *argument.at != '_';
        int cell;
        if (is_cell && !nn_read_iss_cell(item, argument, &cell))
            return false;
        if (is_cell)
            nn_draft_cell(&item->draft, cell);
        if (is_cell && !nn_is_empty(item->arguments))
            continue;
        if (item->draft.cell_count && !nn_add_iss_clue(item, rule))
            return false;
        item->draft.cell_count = 0;
    }
    return true;
}

/* ---- Types with a way of their own ---- */

static bool read_xv(struct nn_iss_item *item, const char *rule) {
    nn_draft_value(&item->draft, nn_is_one_of(item->type, "x") ? 10 : 5);
    return read_neighbours(item, rule);
}

/* A cell that is listed twice counts twice in the sum, and need not differ from itself. */
static bool read_cage(struct nn_iss_item *item, const char *rule) {
    if ((nn_is_one_of(item->type, "cage") && !take_values(item)) || !nn_draft_iss_cells(item))
        return false;
    struct nn_clue_draft once = {0};
    bool is_listed[NONET_MAX_CELLS] = {0};
    for (size_t i = 0; i < item->draft.cell_count && i < NONET_MAX_CELLS; i++) {
        int cell = item->draft.cells[i];
        if (!is_listed[cell])
            nn_draft_cell(&once, cell);
        is_listed[cell] = true;
    }
    if (once.cell_count == item->draft.cell_count || item->draft.cell_count > NONET_MAX_CELLS)
        return nn_add_iss_clue(item, rule);
    bool has_sum = item->draft.value_count && item->draft.values[0];
    return (!has_sum || nn_add_iss_clue(item, "sumcage")) &&
           nn_add_clue(item->reader, item->puzzle, item->type, "extraregion", &once);
}

/* Without a number, the difference is 5 at any size. */
static bool read_whisper(struct nn_iss_item *item, const char *rule) {
    if (nn_is_letter(nn_peek(item->arguments)))
        nn_draft_value(&item->draft, 5);
    return read_cells(item, rule);
}

/* In nonet, a loop is a line that comes back to its first cell. */
static bool read_sum_line(struct nn_iss_item *item, const char *rule) {
    const char *loop = nn_find(item->arguments, "~loop");
    item->arguments = loop ? nn_up_to(item->arguments, loop) : item->arguments;
    if (!take_values(item) || !nn_draft_iss_cells(item))
        return false;
    struct nn_clue_draft *line = &item->draft;
    if (line->cell_count > 1 && line->cells[(line->cell_count - 1) % NONET_MAX_CELLS] == line->cells[0])
        return nn_iss_unsupported(item, " that counts its first cell twice");
    if (loop)
        nn_draft_cell(line, line->cells[0]);
    return nn_add_iss_clue(item, rule);
}

static bool read_pill_arrow(struct nn_iss_item *item, const char *rule) {
    if (!take_values(item) || !nn_draft_iss_cells(item))
        return false;
    nn_sort_bulb(&item->draft, (size_t)item->draft.values[0]);
    return nn_add_iss_clue(item, rule);
}

static bool read_quad(struct nn_iss_item *item, const char *rule) {
    struct nn_span corner = nn_take_iss_argument(item);
    nn_draft_square(&item->draft, item->puzzle, nn_iss_place(corner));
    if (item->draft.cell_count != 4)
        return nn_iss_unexpected(item, corner, "the top left of four cells");
    do {
        if (!take_values(item))
            return false;
    } while (!nn_is_empty(item->arguments));
    return nn_add_iss_clue(item, rule);
}

static bool read_sandwich(struct nn_iss_item *item, const char *rule) {
    struct nn_span sum = nn_take_iss_argument(item);
    return add_outside(item, rule, item->arguments, sum, false);
}

/* The edge that it starts from gives its direction. */
static bool read_little_killer(struct nn_iss_item *item, const char *rule) {
    if (!take_values(item))
        return false;
    int last = item->puzzle->geometry.digits - 1;
    nonet_place from = nn_iss_place(item->arguments);
    nonet_place step = from.column == 0      ? (nonet_place){1, 1}
                       : from.row == 0       ? (nonet_place){1, -1}
                       : from.column == last ? (nonet_place){-1, -1}
                                             : (nonet_place){-1, 1};
    nn_draft_ray(&item->draft, item->puzzle, from, step);
    if (item->draft.cell_count < 2 || (from.row % last && from.column % last) ||
        (from.row == last && from.column == last))
        return nn_iss_unexpected(item, item->arguments, "the first cell of a diagonal");
    return nn_add_iss_clue(item, rule);
}

static bool read_diagonal(struct nn_iss_item *item, const char *rule) {
    (void)rule;
    if (!nn_is_one_of(item->arguments, "1 -1"))
        return nn_iss_unexpected(item, item->arguments, "1 or -1");
    return nn_add_iss_clue(item, *item->arguments.at == '1' ? "diagonal+" : "diagonal-");
}

static bool read_strict_kropki(struct nn_iss_item *item, const char *rule) {
    return nn_add_iss_clue(item, "nonconsecutive") && nn_add_iss_clue(item, rule);
}

static bool read_indexing(struct nn_iss_item *item, const char *rule) {
    (void)rule;
    struct nn_span kind = nn_take_iss_argument(item);
    if (!nn_is_one_of(kind, "r c"))
        return nn_iss_unexpected(item, kind, "R or C");
    return nn_draft_iss_cells(item) &&
           nn_add_iss_clue(item, nn_is_one_of(kind, "r") ? "rowindexer" : "columnindexer");
}

static bool read_same_values(struct nn_iss_item *item, const char *rule) {
    (void)rule;
    int sets = nn_whole_number(nn_take_iss_argument(item));
    if (!nn_draft_iss_cells(item))
        return false;
    if ((size_t)sets != item->draft.cell_count)
        return nn_iss_unsupported(item, " with several cells in a set");
    return nn_add_equal_cells(item->reader, item->puzzle, item->type, &item->draft);
}

/* ---- Relations and patterns, which are in base64 ---- */

static int base64_value(char c, bool is_legacy) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const char *at = c ? strchr(digits, c) : NULL;
    int value = at ? (int)(at - digits) : -1;
    return is_legacy && value >= 62 ? value ^ 1 : value;
}

/* A bit for each pair of digits, six to a character, from the lowest. "Binary" is the older name, under which
 * '-' and '_' change places. */
static bool read_relation(struct nn_iss_item *item, const char *rule) {
    struct nn_span table = nn_take_iss_argument(item);
    int digits = item->puzzle->geometry.digits;
    for (int pair = 0; pair < digits * digits && (size_t)pair / 6 < nn_length(table); pair++) {
        int bits = base64_value(table.at[pair / 6], nn_starts_with(item->type, "binary"));
        if (bits < 0)
            return nn_iss_unexpected(item, table, "a table in base64");
        if (bits >> pair % 6 & 1)
            nn_draft_value(&item->draft, nn_pair_value(digits, pair / digits + 1, pair % digits + 1));
    }
    return read_lists(item, rule);
}

static bool read_regex(struct nn_iss_item *item, const char *rule) {
    struct nn_span pattern = nn_trim(nn_take_iss_argument(item), "=");
    unsigned bits = 0, count = 0;
    for (const char *at = pattern.at; at < pattern.end; at++) {
        int value = base64_value(*at, false);
        if (value < 0)
            return nn_iss_unexpected(item, pattern, "a pattern in base64");
        bits = (bits & 0xff) << 6 | (unsigned)value;
        count += 6;
        if (count < 8)
            continue;
        count -= 8;
        int byte = (int)(bits >> count & 0xff);
        if (!nn_is_in((char)byte, NN_SPACES))
            nn_draft_value(&item->draft, nn_is_letter((char)byte) ? nn_lower((char)byte) - 'a' + 'A' : byte);
    }
    return read_lists(item, rule);
}

static const struct special {
    const char *types;
    bool (*read)(struct nn_iss_item *item, const char *rule);
    const char *rule;
} specials[] = {
    {"x v", read_xv, "xv"},
    {"cage", read_cage, "killercage"},
    {"alldifferent", read_cage, "extraregion"},
    {"whisper", read_whisper, "whispers"},
    {"sumline", read_sum_line, "sumline"},
    {"pillarrow", read_pill_arrow, "arrow"},
    {"quad", read_quad, "quadruple"},
    {"sandwich", read_sandwich, "sandwichsum"},
    {"littlekiller", read_little_killer, "littlekillersum"},
    {"diagonal", read_diagonal, NULL},
    {"strictkropki", read_strict_kropki, "negative-ratio"},
    {"indexing", read_indexing, NULL},
    {"samevalues", read_same_values, NULL},
    {"pair binary", read_relation, "relation"},
    {"pairx binaryx", read_relation, "allpairs"},
    {"regex", read_regex, "regex"},
};

static bool read_plain(struct nn_iss_item *item, const struct nn_rule *rule) {
    switch (rule->shape) {
    case NN_NO_CELLS:
        return nn_is_empty(item->arguments) ? nn_add_iss_clue(item, rule->name)
                                            : nn_iss_unexpected(item, item->arguments, "nothing more");
    case NN_TWO_CELLS: return read_neighbours(item, rule->name);
    case NN_LINE: return read_both_ends(item, rule->name);
    default: return read_cells(item, rule->name);
    }
}

bool nn_read_iss_clue(struct nn_iss_item *item) {
    for (size_t i = 0; i < COUNT_OF(specials); i++)
        if (nn_is_one_of(item->type, specials[i].types))
            return specials[i].read(item, specials[i].rule);
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->iss_type && nn_is_one_of(item->type, rule->iss_type))
            return read_plain(item, rule);
    return nn_iss_unsupported(item, "");
}
