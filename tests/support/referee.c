/* Judges grids and counts solutions by the plain statements of the rules. */
#include "base/array.h"
#include "support/statements.h"

static const struct statement *statement_of(const struct nn_clue *clue) {
    const struct statement *const tables[] = {statements_of_pairs, statements_of_clues};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct statement *statement = tables[i]; statement->name; statement++)
            if (named(clue, statement->name))
                return statement;
    fail_msg("the referee does not know the rule %s", clue->rule->name);
    return statements_of_pairs;
}

static struct place place_of(const nonet_puzzle *puzzle, const uint8_t *digits, int cell) {
    nonet_place place = nn_place_of(&puzzle->geometry, cell);
    return (struct place){cell, place.row, place.column, digits[cell]};
}

/* Whether a cell's digit suits a clue, as far as the filled cells can tell. */
static bool suits_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue, const uint8_t *digits,
                       int cell) {
    const struct statement *statement = statement_of(clue);
    uint8_t own[NN_MAX_CELLS];
    struct view view = {puzzle, clue, clue->cell_count, own, digits};
    for (int i = 0; i < clue->cell_count; i++)
        own[i] = digits[clue->cells[i]];
    if (statement->kept)
        return !covers(clue, cell) || memchr(own, 0, (size_t)view.count) || statement->kept(&view);
    struct place a = place_of(puzzle, digits, cell);
    for (int other = 0; other < nn_cell_count(puzzle); other++) {
        struct place b = place_of(puzzle, digits, other);
        if (other != cell && b.digit &&
            (statement->broken_by(&view, a, b) || statement->broken_by(&view, b, a)))
            return false;
    }
    return true;
}

bool keeps_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue, const uint8_t *digits) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if ((!clue->cell_count || covers(clue, cell)) && !suits_clue(puzzle, clue, digits, cell))
            return false;
    return true;
}

/* For two cells with the same digit. */
static bool share_a_unit(const nonet_puzzle *puzzle, const uint8_t *digits, int first, int second) {
    int region = puzzle->cells[first].region;
    return (region != NONET_NO_REGION && region == puzzle->cells[second].region) ||
           repeats_in_line(puzzle, place_of(puzzle, digits, first), place_of(puzzle, digits, second));
}

/* Whether the cell's digit suits the position and all the other digits. */
static bool fits(const nonet_puzzle *puzzle, const uint8_t *digits, int cell) {
    if (digits[cell] < 1 || digits[cell] > puzzle->geometry.digits ||
        !(nn_allowed(puzzle, cell) & nn_digit(digits[cell])))
        return false;
    for (int other = 0; other < nn_cell_count(puzzle); other++)
        if (other != cell && digits[other] == digits[cell] && share_a_unit(puzzle, digits, cell, other))
            return false;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (!suits_clue(puzzle, &puzzle->clues[i], digits, cell))
            return false;
    return true;
}

bool is_solution(const nonet_puzzle *puzzle, const uint8_t *digits) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!fits(puzzle, digits, cell))
            return false;
    return true;
}

static uint64_t count_from(const nonet_puzzle *puzzle, uint8_t *digits, int cell, uint64_t limit,
                           uint32_t *taken) {
    while (cell < nn_cell_count(puzzle) && digits[cell])
        cell++;
    if (cell == nn_cell_count(puzzle)) {
        for (int i = 0; taken && i < cell; i++)
            taken[i] |= 1U << digits[i] >> 1;
        return 1;
    }
    uint64_t count = 0;
    for (digits[cell] = 1; digits[cell] <= puzzle->geometry.digits && count < limit; digits[cell]++)
        if (fits(puzzle, digits, cell))
            count += count_from(puzzle, digits, cell + 1, limit - count, taken);
    digits[cell] = 0;
    return count;
}

static bool place_givens(const nonet_puzzle *puzzle, uint8_t *digits) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        digits[cell] = (uint8_t)nn_placed(puzzle, cell);
        if (digits[cell] && !fits(puzzle, digits, cell))
            return false;
    }
    return true;
}

bool givens_agree(const nonet_puzzle *puzzle) { return place_givens(puzzle, (uint8_t[NN_MAX_CELLS]){0}); }

uint64_t count_by_brute_force(const nonet_puzzle *puzzle, uint64_t limit, uint32_t *taken) {
    uint8_t digits[NN_MAX_CELLS] = {0};
    if (taken)
        memset(taken, 0, (size_t)nn_cell_count(puzzle) * sizeof *taken);
    return place_givens(puzzle, digits) ? count_from(puzzle, digits, 0, limit, taken) : 0;
}
