/* Which orders are searched for, and the checks on a pattern. */
#include "generate/search/goal.h"
#include "base/error.h"

#include <string.h>

enum {
    FEWEST_CLUES = 17,

    HIGHEST_BY_CHANCE = 93,
    LOWEST_RARE_RATING = 85 /* From here on, a search is better off looking for hard puzzles than for any. */
};

/* A step of the search would break a symmetry. */
bool nn_needs_search(const char *pattern, const struct nn_order *order) {
    return pattern || (order->is_classic && order->symmetry == nn_symmetry_at(0) &&
                       (order->most < NN_FEWEST_BY_CHANCE || order->lowest > HIGHEST_BY_CHANCE));
}

/* Returns the number of givens, or -1. */
static int read_pattern(const char *pattern, bool is_given[81], nonet_error *error) {
    int cells = 0, givens = 0;
    for (const char *at = pattern; *at; at++) {
        if (strchr(" \t\r\n", *at))
            continue;
        if (!strchr(".0123456789xX*#", *at)) {
            nn_fail(error, NONET_EINVAL,
                    "cell %d of the pattern must be '.' or '0' if empty, else 'x' or a digit", cells + 1);
            return -1;
        }
        if (cells < 81)
            givens += is_given[cells] = *at != '.' && *at != '0';
        cells += cells < INT32_MAX;
    }
    if (cells == 81)
        return givens;
    nn_fail(error, NONET_EINVAL, "the pattern has %d cell%s; expected 81", cells, nn_plural((uint64_t)cells));
    return -1;
}

/* Two empty rows of a band could change places in any solution, and so could two such columns. */
static bool has_twin_lines(const bool is_given[81]) {
    unsigned rows = 0, columns = 0;
    for (int cell = 0; cell < 81; cell++) {
        rows |= (unsigned)is_given[cell] << cell / 9;
        columns |= (unsigned)is_given[cell] << cell % 9;
    }
    for (int first = 0; first < 9; first += 3)
        if (nn_digit_count(rows >> first & 7) < 2 || nn_digit_count(columns >> first & 7) < 2)
            return true;
    return false;
}

static nonet_status take_pattern(const char *pattern, struct nn_goal *goal, nonet_error *error) {
    int givens = read_pattern(pattern, goal->is_given, error);
    if (givens < 0)
        return NONET_EINVAL;
    if (givens < FEWEST_CLUES || givens == 81)
        return nn_fail(error, NONET_EINVAL, "the pattern has %d givens; a puzzle has from %d to 80", givens,
                       FEWEST_CLUES);
    if (goal->order->symmetry != nn_symmetry_at(0))
        return nn_fail(error, NONET_EINVAL, "a pattern leaves no choice of symmetry");
    if (has_twin_lines(goal->is_given))
        return nn_fail(error, NONET_EINVAL,
                       "the pattern has two empty lines in one band or stack, so no such puzzle is unique");
    goal->has_pattern = true;
    goal->fewest = goal->most = givens;
    return NONET_OK;
}

nonet_status nn_take_goal(const nonet_generate_options *options, const struct nn_order *order,
                          struct nn_goal *goal, nonet_error *error) {
    *goal = (struct nn_goal){.fewest = order->fewest,
                             .most = order->most,
                             .seeks_hardness = order->lowest >= LOWEST_RARE_RATING,
                             .order = order};
    if (!options->pattern)
        return NONET_OK;
    if (!order->is_classic)
        return nn_fail(error, NONET_EUNSUPPORTED, "a pattern can be ordered only for classic 9x9");
    nonet_status status = take_pattern(options->pattern, goal, error);
    if (!status &&
        (goal->most < options->fewest_clues || (options->most_clues && goal->most > options->most_clues)))
        return nn_fail(error, NONET_EINVAL, "the pattern has %d givens, which is not in the range of clues",
                       goal->most);
    return status;
}
