#include "format/apps/iss/extent.h"
#include "format/apps/iss/item.h"
#include "format/numbers.h"

enum { FEWEST_GIVENS = 17 }; /* Of a classic puzzle. */
enum { MANY_CELLS = 17 };    /* A killer's cages hardly ever overlap in so many. */
enum { USUAL_CELLS = 81 };   /* Of a grid without a Shape. */

/* ---- One line ---- */

/* An index for the arrays of an extent, or NN_NO_CELL. */
static int index_of(struct nn_span name) {
    nonet_place place = nn_iss_place(name);
    bool is_known = (unsigned)place.row < NONET_MAX_SIZE && (unsigned)place.column < NONET_MAX_SIZE;
    return is_known ? place.row * NONET_MAX_SIZE + place.column : NN_NO_CELL;
}

/* Returns their number. */
static int note_givens(struct nn_iss_extent *extent, struct nn_iss_item *item) {
    int count = 0;
    while (!nn_is_empty(item->arguments)) {
        struct nn_span digits = nn_take_iss_argument(item);
        int cell = index_of(nn_take_until(&digits, "_")), digit = nn_whole_number(nn_trim(digits, NN_SPACES));
        if (digit >= 0 && cell != NN_NO_CELL) {
            extent->givens[cell] = (uint8_t)digit;
            count++;
        }
    }
    return count;
}

/* A cage without a sum is only a further region, and those overlap freely. */
static void note_cage(struct nn_iss_extent *extent, struct nn_iss_item *item) {
    if (nn_whole_number(nn_take_iss_argument(item)) <= 0)
        return;
    while (!nn_is_empty(item->arguments)) {
        int cell = index_of(nn_trim(nn_take_iss_argument(item), NN_SPACES));
        if (cell != NN_NO_CELL)
            extent->is_caged[cell] = true;
    }
}

struct nn_iss_extent nn_iss_extent_of(struct nn_span first_line) {
    struct nn_iss_extent extent = {0};
    struct nn_iss_item item;
    int givens = 0;
    for (struct nn_span previous = {0}; nn_take_iss_item(&first_line, &item); previous = item.type) {
        extent.has_shape |= nn_is_one_of(item.type, "shape");
        extent.has_group |= nn_is_one_of(item.type, "or replicate");
        extent.has_mixed_line |= previous.at && !nn_same_text(previous, item.type);
        if (nn_is_empty(item.type))
            givens += note_givens(&extent, &item);
        else if (nn_is_one_of(item.type, "cage"))
            note_cage(&extent, &item);
    }
    extent.starts_with_shape = extent.has_shape;
    extent.has_all_givens = givens >= FEWEST_GIVENS;
    return extent;
}

/* ---- A further line ---- */

static int count_caged_in_both(const struct nn_iss_extent *a, const struct nn_iss_extent *b) {
    int count = 0;
    for (int cell = 0; cell < NONET_MAX_CELLS; cell++)
        count += a->is_caged[cell] && b->is_caged[cell];
    return count;
}

static bool have_different_givens(const struct nn_iss_extent *a, const struct nn_iss_extent *b) {
    for (int cell = 0; cell < NONET_MAX_CELLS; cell++)
        if (a->givens[cell] && b->givens[cell] && a->givens[cell] != b->givens[cell])
            return true;
    return false;
}

static bool starts_another_killer(const struct nn_iss_extent *known, const struct nn_iss_extent *more,
                                  bool follows_gap) {
    int caged_again = count_caged_in_both(known, more);
    bool is_complete = !known->has_seam && count_caged_in_both(known, known) == USUAL_CELLS;
    return !known->has_shape && (caged_again >= MANY_CELLS || (caged_again && follows_gap && is_complete));
}

static bool starts_another(const struct nn_iss_extent *known, const struct nn_iss_extent *more,
                           bool follows_gap) {
    if (known->has_group || more->has_group)
        return false;
    return (known->has_shape && more->has_shape) || (known->has_all_givens && more->has_all_givens) ||
           have_different_givens(known, more) || starts_another_killer(known, more, follows_gap);
}

bool nn_extend_iss(struct nn_iss_extent *extent, struct nn_span line, bool follows_gap) {
    const struct nn_iss_extent more = nn_iss_extent_of(line);
    if (starts_another(extent, &more, follows_gap))
        return false;
    extent->caged_again += count_caged_in_both(extent, &more);
    extent->has_seam |= follows_gap || extent->caged_again || (extent->has_mixed_line && more.has_mixed_line);
    extent->has_shape |= more.has_shape;
    extent->has_all_givens |= more.has_all_givens;
    extent->has_group |= more.has_group;
    extent->has_mixed_line |= more.has_mixed_line;
    for (int cell = 0; cell < NONET_MAX_CELLS; cell++) {
        extent->givens[cell] = more.givens[cell] ? more.givens[cell] : extent->givens[cell];
        extent->is_caged[cell] |= more.is_caged[cell];
    }
    return true;
}

/* ---- The whole ---- */

bool nn_iss_has_run_together(const struct nn_iss_extent *extent) {
    return extent->caged_again >= MANY_CELLS && !extent->has_shape && !extent->has_group;
}

bool nn_iss_may_be_several(const struct nn_iss_extent *extent) {
    return extent->has_seam && !extent->starts_with_shape;
}
