/* The grid, its regions and its givens. The items may come in any order, so those that lay out the grid are
 * looked for first. */
#include "format/apps/iss/read.h"
#include "core/extras.h"
#include "format/apps/iss/clues.h"
#include "format/apps/typed.h"
#include "format/maps.h"
#include "format/numbers.h"

/* A row of cells may start with a dot too, but it has no '~', and its letters are in one case. */
nonet_status nn_opens_iss(struct nn_span text, bool is_all) {
    enum { LONGEST_TYPE = 64 };
    if (nn_is_empty(text) || *text.at != '.')
        return NONET_ESYNTAX;
    /* An item may be empty. */
    const char *type = text.at + 1 + nn_starts_with(text, ".."), *at = type;
    const char *limit = nn_length(text) > LONGEST_TYPE ? text.at + LONGEST_TYPE : text.end;
    while (at < limit && nn_is_letter(*at))
        at++;
    bool is_name = at - type >= 2 && type[0] <= 'Z' && type[1] >= 'a';
    while (is_name && at < limit && *at == ' ')
        at++;
    if (at == text.end && !is_all)
        return NONET_MORE;
    bool opens = at == text.end ? is_name : *at == '~' || (is_name && nn_is_in(*at, ".\r\n"));
    return opens ? NONET_OK : NONET_ESYNTAX;
}

static bool find_item(struct nn_span text, const char *type, struct nn_iss_item *item) {
    while (nn_take_iss_item(&text, item))
        if (nn_is_one_of(item->type, type))
            return true;
    return false;
}

/* ---- The grid ---- */

/* Such as 6x6, then perhaps the digits as 9 or 0-8, then perhaps Raw. */
static bool read_shape(struct nn_iss_item *item, int *side) {
    struct nn_span size = nn_take_iss_argument(item), rest = size, digits = nn_take_iss_argument(item);
    *side = nn_whole_number(nn_take_until(&rest, "x"));
    if (*side < 0 || nn_whole_number(rest) < 0)
        return nn_iss_unexpected(item, size, "a size such as 6x6");
    if (*side != nn_whole_number(rest))
        return nn_iss_unsupported(item, " that is not square");
    if (nn_starts_with(digits, "0-"))
        return nn_iss_unsupported(item, " with digits from 0");
    nn_take_prefix(&digits, "1-");
    if (!nn_is_empty(digits) && nn_whole_number(digits) != *side)
        return nn_iss_unsupported(item, " with other digits than one for each row");
    return nn_is_empty(item->arguments) || nn_is_one_of(item->arguments, "sudoku") ||
           nn_iss_unsupported(item, " without rows and columns");
}

/* Unless they replace the boxes, the pieces hold beside them. Cells that make a piece of another size are in
 * none. */
static bool read_jigsaw(struct nn_iss_item *item, bool replaces_boxes) {
    struct nn_span map = nn_take_iss_argument(item);
    if (!nn_is_empty(item->arguments)) /* An older form has the size first. */
        map = item->arguments;
    if (!nn_expect_cells(item->reader, map, item->puzzle, (int)nn_length(map), "Jigsaw of ISS"))
        return false;
    int labels[NONET_MAX_CELLS], odd_label = NN_NO_LABEL;
    for (size_t cell = 0; cell < nn_length(map); cell++) {
        int label = (unsigned char)map.at[cell];
        bool is_piece = nn_count_of(map, map.at[cell]) == (size_t)item->puzzle->geometry.digits;
        if (!is_piece && odd_label != NN_NO_LABEL && odd_label != label)
            return nn_iss_unexpected(item, map, "pieces with as many cells as a row");
        odd_label = is_piece ? odd_label : label;
        labels[cell] = is_piece ? label : NN_NO_LABEL;
    }
    return (replaces_boxes ? nn_map_regions : nn_map_extra_regions)(item->reader, map, item->puzzle, labels);
}

/* ---- Givens ---- */

/* R1C1_5, or R1C1_1_3 for a choice. */
static bool read_given(struct nn_iss_item *item, struct nn_span given) {
    int cell;
    nn_clear_draft(&item->draft);
    if (!nn_read_iss_cell(item, nn_take_until(&given, "_"), &cell) || !nn_draft_iss_values(item, given))
        return false;
    int digit = item->draft.values[0];
    if (item->draft.value_count > 1 || item->puzzle->cells[cell].given) {
        nn_draft_cell(&item->draft, cell);
        return nn_add_iss_clue(item, "digits");
    }
    if (digit < 1 || digit > item->puzzle->geometry.digits)
        return nn_iss_unexpected(item, given, "a digit of the grid");
    item->puzzle->cells[cell].given = (uint8_t)digit;
    return true;
}

static bool read_givens(struct nn_iss_item *item) {
    while (!nn_is_empty(item->arguments))
        if (!read_given(item, nn_take_iss_argument(item)))
            return false;
    return true;
}

/* ---- The whole ---- */

struct layout {
    bool has_boxes, has_regions;
};

static bool read_item(struct nn_iss_item *item, struct layout *layout) {
    int side = item->puzzle->geometry.digits;
    if (nn_is_empty(item->type) || nn_is_one_of(item->type, "given"))
        return read_givens(item);
    if (nn_is_one_of(item->type, "jigsaw")) {
        bool is_first = !layout->has_regions;
        layout->has_regions = true;
        return read_jigsaw(item, is_first);
    }
    if (nn_is_one_of(item->type, "regionsize"))
        return nn_whole_number(item->arguments) == side ||
               nn_iss_unsupported(item, " other than that of a row");
    if (nn_is_one_of(item->type, "disjointsets") && !layout->has_boxes)
        return nn_iss_unsupported(item, " without boxes");
    /* These are read elsewhere, or change nothing: all the items hold anyway, and in any order of search. */
    return nn_is_one_of(item->type, "shape noboxes anticonsecutive and end searchpriority regionsamevalues") ||
           nn_read_iss_clue(item);
}

static bool read_items(struct nn_iss_item *item, struct nn_span text) {
    bool has_boxes = item->puzzle->geometry.box_rows > 1 && !find_item(text, "noboxes", item);
    struct layout layout = {has_boxes, has_boxes};
    if (!has_boxes)
        nn_clear_regions(item->puzzle);
    /* Its cells would else be reported as faults of the items that use them. */
    if (find_item(text, "var chaosconstruction", item))
        return nn_iss_unsupported(item, "");
    for (struct nn_span rest = text; nn_take_iss_item(&rest, item);)
        if (!read_item(item, &layout))
            return false;
    if (find_item(text, "anticonsecutive", item) &&
        !nn_add_strict_nonconsecutive(item->reader, item->puzzle, item->type))
        return false;
    nonet_error error;
    return nn_accept_clue(item->reader, text, nn_name_rules(item->puzzle, &error), &error);
}

void nn_read_iss(nonet_reader *reader, struct nn_span text, bool may_be_several) {
    struct nn_iss_item item = {.reader = reader};
    int side = 9;
    if (find_item(text, "shape", &item) && !nn_is_empty(item.arguments) && !read_shape(&item, &side))
        return;
    item.puzzle = nn_new_stated_puzzle(reader, text, side);
    if (item.puzzle && may_be_several &&
        nn_add_unread(item.puzzle, NONET_UNREAD_KEY, false,
                      "where this puzzle ends (start each with .Shape~9x9)"))
        reader->out_of_memory = true;
    nn_deliver_if(reader, item.puzzle, item.puzzle && read_items(&item, text));
}
