/* From the caller's wishes to bounds that the stages can work to, or the reason why no puzzle can meet them. */
#include "generate/order.h"
#include "base/error.h"
#include "core/rules/rule.h"

#include <string.h>

enum {
    NEWSPAPER_FEWEST = 36, /* Clues of an easy puzzle, for every 81 cells. */
    NEWSPAPER_MOST = 40,
    MOST_IN_USUAL_MINIMAL = 27, /* Classic minimal puzzles with more clues are rare. */
    LOWEST_MINIMAL_RATING = 12,
    /* Without a hidden single, a line has no empty cell or at least two. Four would be a rectangle that can be
       swapped. */
    FEWEST_EMPTY_BEYOND_EASY = 6,
    HIGHEST_4X4_RATING = 15 /* Hidden singles solve every 4x4 puzzle. */
};

#define TENTHS(rating) (rating) / 10, (rating) % 10

/* With true boxes, and no further rule. */
static bool is_plain(const nonet_puzzle *blank, const struct nn_order *order) {
    return !blank->clue_count && !order->kinds.count && !order->kinds.is_jigsaw &&
           !nn_has_jigsaw_regions(blank) && nn_is_one_grid(&blank->geometry) && blank->geometry.box_rows > 1 &&
           blank->geometry.box_columns > 1;
}

static bool is_plain_4x4(const nonet_puzzle *blank, const struct nn_order *order) {
    return blank->geometry.digits == 4 && is_plain(blank, order);
}

static bool has_only_units(const nonet_puzzle *blank, const struct nn_order *order) {
    for (size_t i = 0; i < blank->clue_count; i++)
        if (!nn_adds_only_units(&blank->clues[i]))
            return false;
    return !order->kinds.count;
}

static nonet_status take_names(const nonet_generate_options *options, struct nn_order *order,
                               nonet_error *error) {
    size_t index = 0;
    while ((order->symmetry = nn_symmetry_at(index)) && options->symmetry &&
           strcmp(order->symmetry->name, options->symmetry) != 0)
        index++;
    if (!order->symmetry)
        return nn_fail(error, NONET_EINVAL, "there is no symmetry '%.60s'", options->symmetry);
    if (nn_take_technique(options->needs, &order->needs, error))
        return NONET_EINVAL;
    if (!options->level)
        return NONET_OK;
    const nonet_level *level;
    if (nn_take_level(options->level, &level, error))
        return NONET_EINVAL;
    order->lowest = level->lowest;
    order->highest = level->highest;
    return NONET_OK;
}

static nonet_status take_ratings(const nonet_puzzle *blank, const nonet_generate_options *options,
                                 struct nn_order *order, nonet_error *error) {
    if (!options->level && !options->lowest_rating && !options->highest_rating) {
        /* No minimal puzzle can begin with the very first technique. */
        order->digs_by_rating = order->needs == nn_technique_at(0);
        order->highest = order->digs_by_rating ? nn_rating_of(order->needs) : 0;
        return NONET_OK;
    }
    int lowest = options->lowest_rating,
        highest = options->highest_rating ? options->highest_rating : NN_UNRATABLE;
    if (options->level && (lowest > order->highest || highest < order->lowest))
        return nn_fail(error, NONET_EINVAL, "the level %s has no rating in that range", options->level);
    order->lowest = lowest > order->lowest ? lowest : order->lowest;
    order->highest = options->level && order->highest < highest ? order->highest : highest;
    if (order->highest >= NN_UNRATABLE)
        order->highest = NN_UNRATABLE - 1;

    bool is_classic = order->is_classic;
    int nearest = is_classic ? nn_next_rating(order->lowest)
                             : nn_next_variant_rating(order->lowest, blank->geometry.digits,
                                                      blank->clue_count || order->kinds.count);
    if (!nearest)
        return nn_fail(error, NONET_EINVAL,
                       is_classic
                           ? "no known puzzle rates %d.%d or more"
                           : "no puzzle of this size and these rules rates %d.%d or more; classic 9x9 ones do",
                       TENTHS(order->lowest));
    if (nearest > order->highest)
        return nn_fail(error, NONET_EINVAL, "the scale has no rating from %d.%d to %d.%d; the next is %d.%d",
                       TENTHS(order->lowest), TENTHS(order->highest), TENTHS(nearest));
    if (is_plain_4x4(blank, order) && nearest > HIGHEST_4X4_RATING)
        return nn_fail(error, NONET_EINVAL, "every 4x4 puzzle is easy");
    order->digs_by_rating =
        is_classic ? order->highest < LOWEST_MINIMAL_RATING : order->highest < NN_UNRATABLE - 1;
    return NONET_OK;
}

static nonet_status check_technique(const nonet_puzzle *blank, const struct nn_order *order,
                                    nonet_error *error) {
    if (!order->needs)
        return NONET_OK;
    if (order->needs->scope == NN_VARIANT && order->is_classic)
        return nn_fail(error, NONET_EINVAL, "%s works only on %s", order->needs->name,
                       nn_scope_words(NN_VARIANT));
    if (order->needs->scope == NN_VARIANT)
        return nn_fail(error, NONET_EINVAL, "%s cannot be ordered; order a level instead", order->needs->name);
    if (order->needs->scope != NN_ANY_UNITS && !order->is_classic)
        return nn_fail(error, NONET_EINVAL, "%s can be ordered only for classic 9x9", order->needs->name);
    if (order->needs->scope == NN_ANY_UNITS && !nn_suits_size(&order->needs->pattern, blank->geometry.digits))
        return nn_fail(error, NONET_EINVAL, "a %dx%d grid is too small to need %s", blank->geometry.digits,
                       blank->geometry.digits, order->needs->name);
    if (order->is_classic && order->needs == nn_find_technique("contradiction"))
        return nn_fail(error, NONET_EINVAL,
                       "a classic 9x9 puzzle never needs contradiction; order dynamic-forcing-chain instead");
    if (is_plain_4x4(blank, order) && nn_is_beyond(order->needs, HIGHEST_4X4_RATING))
        return nn_fail(error, NONET_EINVAL, "every 4x4 puzzle is easy, and so never needs %s",
                       order->needs->name);
    if (order->highest && has_only_units(blank, order) && nn_is_beyond(order->needs, order->highest))
        return nn_fail(error, NONET_EINVAL, "a puzzle rated up to %d.%d never needs %s", TENTHS(order->highest),
                       order->needs->name);
    return NONET_OK;
}

/* Proved by search for the plain grids. Under units alone, two digits that are both missing could be swapped.
 */
static int fewest_possible(const nonet_puzzle *blank, const struct nn_order *order) {
    static const int plain[] = {[4] = 4, [6] = 8, [9] = 17};
    if (!has_only_units(blank, order))
        return 0;
    return is_plain(blank, order) && blank->geometry.digits <= 9 && plain[blank->geometry.digits]
               ? plain[blank->geometry.digits]
               : blank->geometry.digits - 1;
}

static bool orders_no_givens(const nonet_generate_options *options) {
    return !options->fewest_clues && options->most_clues == -1;
}

static nonet_status take_clues(const nonet_puzzle *blank, const nonet_generate_options *options,
                               struct nn_order *order, nonet_error *error) {
    const struct nn_geometry *geometry = &blank->geometry;
    int cells = geometry->cell_count;
    order->fewest = options->fewest_clues;
    order->most = options->most_clues && options->most_clues < cells ? options->most_clues : cells - 1;
    if (orders_no_givens(options))
        order->most = 0;
    if (order->fewest >= cells)
        return nn_fail(error, NONET_EINVAL, "a %dx%d puzzle has at most %d clues", geometry->height,
                       geometry->width, cells - 1);
    if (order->most < fewest_possible(blank, order))
        return nn_fail(error, NONET_EINVAL, "such a puzzle needs at least %d clues to have only one solution",
                       fewest_possible(blank, order));
    if (!nn_symmetry_suits(order->symmetry, geometry))
        return nn_fail(error, NONET_EINVAL, "this layout of grids does not have the symmetry %s",
                       order->symmetry->name);
    if (!nn_symmetry_allows(order->symmetry, geometry, order->fewest, order->most))
        return nn_fail(error, NONET_EINVAL, "no %dx%d pattern with the symmetry %s has that many clues",
                       geometry->height, geometry->width, order->symmetry->name);

    if (!options->fewest_clues && !options->most_clues && options->level && !order->lowest &&
        !order->kinds.count) {
        order->fewest = cells * NEWSPAPER_FEWEST / 81;
        order->plenty = cells * NEWSPAPER_MOST / 81;
    } else if (order->fewest > MOST_IN_USUAL_MINIMAL || !order->is_classic || order->digs_by_rating) {
        order->plenty = options->most_clues ? order->most : order->fewest;
    }
    return NONET_OK;
}

static nonet_status check_clues_against_difficulty(const nonet_puzzle *blank, const struct nn_order *order,
                                                   nonet_error *error) {
    int cells = nn_cell_count(blank), easy = nonet_level_at(0)->highest;
    if (order->fewest > cells - FEWEST_EMPTY_BEYOND_EASY &&
        (order->lowest > easy || (order->needs && nn_is_beyond(order->needs, easy))))
        return nn_fail(error, NONET_EINVAL, "a puzzle with %d clues is easy, and needs only singles",
                       order->fewest);
    /* Each full house completes a unit of its own. */
    if (order->highest && order->highest < LOWEST_MINIMAL_RATING && !blank->clue_count &&
        order->most < cells - 3 * nn_line_count(&blank->geometry))
        return nn_fail(error, NONET_EINVAL, "full houses alone cannot fill %d cells", cells - order->most);
    return NONET_OK;
}

static nonet_status take_bounds(const nonet_puzzle *blank, const nonet_generate_options *options,
                                struct nn_order *order, nonet_error *error) {
    order->is_classic = nn_is_classic(blank) && !order->kinds.count && !order->kinds.is_jigsaw;
    nonet_status status = take_names(options, order, error);
    if (!status)
        status = take_ratings(blank, options, order, error);
    if (!status)
        status = check_technique(blank, order, error);
    if (!status)
        status = take_clues(blank, options, order, error);
    return status ? status : check_clues_against_difficulty(blank, order, error);
}

nonet_status nn_take_order(nonet_puzzle **blank, const nonet_generate_options *options, struct nn_order *order,
                           nonet_error *error) {
    *order = (struct nn_order){0};
    if (!nn_is_range(options->lowest_rating, options->highest_rating) ||
        !(nn_is_range(options->fewest_clues, options->most_clues) || orders_no_givens(options)))
        return nn_fail(error, NONET_EINVAL, "a range goes from low to high");
    nonet_status status = nn_check_regions(*blank, error);
    if (!status)
        status = nn_take_kinds(options->rules, blank, &order->kinds, error);
    return status ? status : take_bounds(*blank, options, order, error);
}
