/* Random clues for every rule, made from its row in the table and judged by the referee. */
#include "base/array.h"
#include "base/random.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "support/support.h"

#include <string.h>

enum { TRIES_AT_EACH_LENGTH = 60, MOST_CELLS = NONET_MAX_SIZE + 3 };

static bool one_in(uint64_t *seed, int chances) { return !nn_random_below(seed, chances); }

/* Mostly a king's move, which may lead back onto the path or stay put. */
static int random_step(uint64_t *seed, const struct nn_geometry *geometry, int cell) {
    int down = nn_random_below(seed, 3) - 1, right = nn_random_below(seed, 3) - 1;
    int next = nn_cell_beside(geometry, cell, down, right);
    return next != NN_NO_CELL ? next : nn_random_below(seed, geometry->cell_count);
}

static void random_walk(uint64_t *seed, const struct nn_geometry *geometry, struct nn_clue *clue, int length,
                        bool may_cross) {
    bool visited[NN_MAX_CELLS] = {0};
    int cell = nn_random_below(seed, geometry->cell_count);
    for (clue->cell_count = 0; clue->cell_count < length; cell = random_step(seed, geometry, cell))
        if (may_cross || !visited[cell]) {
            visited[cell] = true;
            clue->cells[clue->cell_count++] = cell;
        }
}

static void random_line(uint64_t *seed, const struct nn_geometry *geometry, struct nn_clue *clue) {
    int number = nn_random_below(seed, nn_line_count(geometry)), line[NONET_MAX_SIZE];
    bool backwards = one_in(seed, 2), down = one_in(seed, 2);
    (down ? nn_list_column : nn_list_row)(geometry, number, line);
    clue->cell_count = geometry->digits;
    for (int i = 0; i < clue->cell_count; i++)
        clue->cells[i] = line[backwards ? clue->cell_count - 1 - i : i];
}

static void random_cells(uint64_t *seed, const struct nn_geometry *geometry, struct nn_clue *clue, int length) {
    switch (clue->rule->shape) {
    case NN_NO_CELLS: break;
    case NN_ONE_CELL: random_walk(seed, geometry, clue, 1, false); break;
    case NN_TWO_CELLS: random_walk(seed, geometry, clue, 2, false); break;
    case NN_LINE: random_line(seed, geometry, clue); break;
    default: random_walk(seed, geometry, clue, length, clue->rule->shape == NN_PATH && one_in(seed, 4));
    }
}

static bool is_fit(const nonet_puzzle *puzzle, const struct nn_clue *clue, const uint8_t *digits) {
    return !nn_check_clue(puzzle, clue, NULL) && (!digits || keeps_clue(puzzle, clue, digits));
}

/* ---- Values that are more than a number or a few digits. Each maker aims at the grid, if there is one. ----
 */

static int digit_at(uint64_t *seed, int highest, const struct nn_clue *clue, const uint8_t *digits, int index) {
    return digits ? digits[clue->cells[index]] : 1 + nn_random_below(seed, highest);
}

static void make_sum(uint64_t *seed, int highest, struct nn_clue *clue, const uint8_t *digits) {
    bool has_factors = one_in(seed, 2);
    clue->value_count = 1 + has_factors * clue->cell_count;
    clue->values[0] = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        clue->values[1 + i] = has_factors ? nn_random_below(seed, 7) - 3 : 1;
        clue->values[0] += clue->values[1 + i] * digit_at(seed, highest, clue, digits, i);
    }
}

static void make_product(uint64_t *seed, int highest, struct nn_clue *clue, const uint8_t *digits) {
    clue->value_count = clue->values[0] = 1;
    for (int i = 0; i < clue->cell_count && clue->values[0] < 1000000; i++)
        clue->values[0] *= digit_at(seed, highest, clue, digits, i);
}

static void make_pairs(uint64_t *seed, int highest, struct nn_clue *clue, const uint8_t *digits) {
    bool is_listed[NONET_MAX_SIZE + 1][NONET_MAX_SIZE + 1] = {{0}};
    for (int i = 0; digits && i < clue->cell_count; i++)
        for (int j = 0; j < i; j++)
            is_listed[digits[clue->cells[j]]][digits[clue->cells[i]]] = true;
    clue->value_count = 0;
    for (int a = 1; a <= highest; a++)
        for (int b = 1; b <= highest; b++)
            if (is_listed[a][b] || one_in(seed, 3))
                clue->values[clue->value_count++] = nn_pair_value(highest, a, b);
}

/* In a form, '=' stands for the cell's digit and '#' for any. */
static void make_pattern(uint64_t *seed, int highest, struct nn_clue *clue, const uint8_t *digits) {
    static const char *const forms[] = {"=",     ".",      "[=#]",      "[^#]",      "[1-=]",     "(#|=)",
                                        "[#=]+", "#?[=#]", "[^#]{1,2}", "(##|.)",    "[1-=]*",    "(=#?){1,}",
                                        ".{1}",  "#{0}=",  "(#|=|#.)?", "((=|#)#*)", "(#.){0,2}."};
    clue->value_count = 0;
    for (int i = 0; i < clue->cell_count; i++)
        for (const char *at = forms[nn_random_below(seed, COUNT_OF(forms))]; *at; at++) {
            int digit = digit_at(seed, highest, clue, *at == '=' ? digits : NULL, i);
            clue->values[clue->value_count++] = strchr("=#", *at) ? NONET_STANDARD_SYMBOLS[digit - 1] : *at;
        }
}

static const struct {
    const char *rule;
    void (*make)(uint64_t *seed, int highest, struct nn_clue *clue, const uint8_t *digits);
} makers[] = {{"sumcage", make_sum},
              {"productcage", make_product},
              {"relation", make_pairs},
              {"allpairs", make_pairs},
              {"regex", make_pattern}};

/* ---- Whole clues ---- */

/* A single value is sought among all that could fit, from a random start; a list of digits gets one try. */
static bool find_values(uint64_t *seed, const nonet_puzzle *puzzle, struct nn_clue *clue,
                        const uint8_t *digits) {
    for (size_t i = 0; i < COUNT_OF(makers); i++)
        if (!strcmp(makers[i].rule, clue->rule->name)) {
            makers[i].make(seed, puzzle->geometry.digits, clue, digits);
            return is_fit(puzzle, clue, digits);
        }
    int most = clue->rule->most_values, range = clue->cell_count * puzzle->geometry.digits + 1;
    if (most != 1 || one_in(seed, 8)) {
        clue->value_count = most > 1 ? nn_random_below(seed, 5) : 0;
        for (int i = 0; i < clue->value_count; i++)
            clue->values[i] = nn_random_below(seed, puzzle->geometry.digits) + 1;
        return is_fit(puzzle, clue, digits);
    }
    clue->value_count = 1;
    int start = nn_random_below(seed, one_in(seed, 2) ? range : puzzle->geometry.digits);
    for (int i = 0; i < range; i++) {
        clue->values[0] = (start + range - i) % range;
        if (is_fit(puzzle, clue, digits))
            return true;
    }
    return false;
}

bool add_random_clue(uint64_t *seed, nonet_puzzle *puzzle, const char *rule, const uint8_t *digits) {
    int cells[MOST_CELLS], values[NONET_MAX_CELLS];
    struct nn_clue clue = {.rule = nn_find_rule(rule), .cells = cells, .values = values};
    int longest = 1 + nn_random_below(seed, one_in(seed, 4) ? puzzle->geometry.digits + 3 : 6);
    for (int length = longest; length > 0; length--)
        for (int i = 0; i < (nn_is_grid_rule(clue.rule) ? 1 : TRIES_AT_EACH_LENGTH); i++) {
            random_cells(seed, &puzzle->geometry, &clue, length);
            if (find_values(seed, puzzle, &clue, digits)) {
                assert_ok(nonet_puzzle_add_rule(puzzle, rule, cells, (size_t)clue.cell_count, values,
                                                (size_t)clue.value_count, NULL));
                return true;
            }
        }
    return false;
}

const char *random_rule(uint64_t *seed) {
    int count = 0;
    while (nn_rule_at((size_t)count))
        count++;
    return nn_rule_at((size_t)nn_random_below(seed, count))->name;
}

/* Two cells that hold one digit may trade their regions, and any cell may leave its own. */
void bend_regions(uint64_t *seed, nonet_puzzle *puzzle, const uint8_t *digits) {
    for (int i = 0; i < 2 * nn_cell_count(puzzle); i++) {
        int a = nn_random_below(seed, nn_cell_count(puzzle)), b = nn_random_below(seed, nn_cell_count(puzzle));
        uint8_t region = puzzle->cells[a].region;
        if (digits[a] == digits[b]) {
            puzzle->cells[a].region = puzzle->cells[b].region;
            puzzle->cells[b].region = region;
        }
    }
    for (int leaving = one_in(seed, 2) ? puzzle->geometry.digits : 0; leaving > 0; leaving--)
        puzzle->cells[nn_random_below(seed, nn_cell_count(puzzle))].region = NONET_NO_REGION;
}

void give_random_cells(uint64_t *seed, nonet_puzzle *puzzle, const uint8_t *digits, int percent) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].given = nn_random_below(seed, 100) < percent ? digits[cell] : 0;
}

nonet_puzzle *random_mixture(uint64_t *seed, int box_rows, int box_columns, const char *rule, int percent) {
    nonet_puzzle *puzzle = empty_puzzle(box_rows, box_columns);
    uint8_t digits[NN_MAX_CELLS] = {0};
    random_grid(seed, box_rows, box_columns, digits);
    if (one_in(seed, 3))
        bend_regions(seed, puzzle, digits);
    for (int clues = 1 + nn_random_below(seed, rule ? 3 : 8); clues > 0; clues--) {
        const char *name = rule ? rule : random_rule(seed);
        bool must_fit = !nn_is_grid_rule(nn_find_rule(name)) && !one_in(seed, 6);
        add_random_clue(seed, puzzle, name, must_fit ? digits : NULL);
    }
    give_random_cells(seed, puzzle, digits, percent);
    return puzzle;
}
