/* Tries each habit in turn, and drops the pairs that it tells apart. */
#include "vision/unread/habits.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "vision/boxes.h"

#include <assert.h>
#include <string.h>

static bool clashes(const nonet_puzzle *puzzle, int cell) {
    int digit = nn_placed(puzzle, cell);
    for (int other = 0; digit && other < nn_cell_count(puzzle); other++)
        if (other != cell && nn_placed(puzzle, other) == digit && nn_share_unit(puzzle, cell, other))
            return true;
    return false;
}

void nn_list_pairs(const nonet_puzzle *puzzle, struct nn_pairs *pairs) {
    size_t cages[NN_READ_CELLS] = {0};
    for (size_t i = 0; i < puzzle->clue_count; i++)
        for (int k = 0; k < puzzle->clues[i].cell_count; k++)
            cages[puzzle->clues[i].cells[k]] = i + 1;
    int cells[NN_READ_CELLS], count = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!puzzle->cells[cell].entry && puzzle->cells[cell].region != NONET_NO_REGION &&
            !clashes(puzzle, cell))
            cells[count++] = cell;
    pairs->count = 0;
    pairs->has_habit = false;
    memset(pairs->is_marked, 0, sizeof pairs->is_marked);
    for (const int *a = cells; a < cells + count; a++)
        for (const int *b = cells; b < a; b++)
            if (puzzle->cells[*a].region == puzzle->cells[*b].region && cages[*a] == cages[*b]) {
                assert(pairs->count < NN_MOST_PAIRS);
                pairs->at[pairs->count++] = (struct nn_pair){(uint16_t)*a, (uint16_t)*b, NN_UNTOLD};
            }
}

/* ---- The habits. Each says whether it marks a cell, given a choice such as the selected row or digit. ---- */

static bool is_given(const nonet_puzzle *puzzle, int cell, int choice) {
    (void)choice;
    return puzzle->cells[cell].given;
}

static bool is_in_line_with(const nonet_puzzle *puzzle, int cell, int selected) {
    nonet_place place = nn_place_of(&puzzle->geometry, cell), other = nn_place_of(&puzzle->geometry, selected);
    return place.row == other.row || place.column == other.column;
}

static bool is_peer_of(const nonet_puzzle *puzzle, int cell, int selected) {
    return nn_share_unit(puzzle, cell, selected);
}

static bool has_digit(const nonet_puzzle *puzzle, int cell, int choice) {
    return nn_placed(puzzle, cell) == choice + 1;
}

static bool has_note(const nonet_puzzle *puzzle, int cell, int choice) {
    return puzzle->cells[cell].notes & nn_digit(choice + 1);
}

static bool is_in_line_with_digit(const nonet_puzzle *puzzle, int cell, int choice) {
    for (int other = 0; other < nn_cell_count(puzzle); other++)
        if (has_digit(puzzle, other, choice) && is_in_line_with(puzzle, cell, other))
            return true;
    return false;
}

static bool is_peer_of_digit(const nonet_puzzle *puzzle, int cell, int choice) {
    for (int other = 0; other < nn_cell_count(puzzle); other++)
        if (has_digit(puzzle, other, choice) && is_peer_of(puzzle, cell, other))
            return true;
    return false;
}

static bool is_open_to_digit(const nonet_puzzle *puzzle, int cell, int choice) {
    return !nn_placed(puzzle, cell) && !is_peer_of_digit(puzzle, cell, choice);
}

/* Alternate rows, alternate columns, or a chessboard. */
static bool is_in_pattern(const nonet_puzzle *puzzle, int cell, int choice) {
    nonet_place place = nn_place_of(&puzzle->geometry, cell);
    return ((choice != 1) * place.row + (choice != 0) * place.column) % 2;
}

enum { EACH_CELL = -1, EACH_DIGIT = -2 };

static const struct habit {
    bool (*marks)(const nonet_puzzle *puzzle, int cell, int choice);
    int choices;
} habits[] = {
    {is_given, 1},
    {is_in_line_with, EACH_CELL},
    {is_peer_of, EACH_CELL},
    {has_digit, EACH_DIGIT},
    {has_note, EACH_DIGIT},
    {is_in_line_with_digit, EACH_DIGIT},
    {is_peer_of_digit, EACH_DIGIT},
    {is_open_to_digit, EACH_DIGIT},
    {is_in_pattern, 3},
};

static int choices_of(const struct habit *habit, const struct nn_geometry *geometry) {
    return habit->choices == EACH_CELL    ? geometry->cell_count
           : habit->choices == EACH_DIGIT ? geometry->digits
                                          : habit->choices;
}

/* ---- Choosing among them ---- */

struct guess {
    const struct habit *habit;
    bool marks[NN_READ_CELLS];
    int support;
};

static struct guess make_guess(const nonet_puzzle *puzzle, const struct nn_pairs *pairs,
                               const struct habit *habit, int choice) {
    struct guess guess = {.habit = habit};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        guess.marks[cell] = habit->marks(puzzle, cell, choice);
    int last = NN_NO_CELL;
    bool shows_twice = false; /* One cell makes no habit. */
    for (const struct nn_pair *pair = pairs->at; pair < pairs->at + pairs->count; pair++) {
        if (guess.marks[pair->a] == guess.marks[pair->b])
            continue;
        if (pair->likeness == NN_UNLIKE) {
            int marked = guess.marks[pair->a] ? pair->a : pair->b;
            shows_twice |= last != NN_NO_CELL && marked != last;
            last = marked;
            guess.support++;
        } else if (!puzzle->cells[pair->a].given || !puzzle->cells[pair->b].given) {
            guess.support -= 2; /* A highlight may spare the givens, but no other cell. */
        }
    }
    guess.support *= shows_twice;
    return guess;
}

static void drop_pairs(struct nn_pairs *pairs, enum nn_likeness likeness) {
    int kept = 0;
    for (int i = 0; i < pairs->count; i++)
        if (pairs->at[i].likeness != likeness)
            pairs->at[kept++] = pairs->at[i];
    pairs->count = kept;
}

static void believe(const struct guess *guess, int cells, struct nn_pairs *pairs) {
    pairs->has_habit = true;
    for (int cell = 0; cell < cells; cell++)
        pairs->is_marked[cell] |= guess->marks[cell];
    for (struct nn_pair *pair = pairs->at; pair < pairs->at + pairs->count; pair++)
        if (guess->marks[pair->a] != guess->marks[pair->b])
            pair->likeness = NN_UNTOLD;
    drop_pairs(pairs, NN_UNTOLD);
}

/* Whether the pairs that are unlike could all be due to one cell. */
static bool is_settled(const struct nn_pairs *pairs) {
    int unlike = 0, most = 0, counts[NN_READ_CELLS] = {0};
    for (const struct nn_pair *pair = pairs->at; pair < pairs->at + pairs->count; pair++)
        if (pair->likeness == NN_UNLIKE) {
            unlike++;
            counts[pair->a]++;
            counts[pair->b]++;
            most = counts[pair->a] > most ? counts[pair->a] : most;
            most = counts[pair->b] > most ? counts[pair->b] : most;
        }
    return most == unlike;
}

/* Of the habits that are not believed yet. One that explains most of the pairs ends the search. */
static struct guess best_guess(const nonet_puzzle *puzzle, const struct nn_pairs *pairs,
                               const bool *is_believed) {
    int unlike = 0;
    for (int i = 0; i < pairs->count; i++)
        unlike += pairs->at[i].likeness == NN_UNLIKE;
    struct guess best = {0};
    for (size_t i = 0; i < COUNT_OF(habits) && 4 * best.support < 3 * unlike; i++)
        for (int choice = 0; !is_believed[i] && choice < choices_of(&habits[i], &puzzle->geometry); choice++) {
            struct guess guess = make_guess(puzzle, pairs, &habits[i], choice);
            if (guess.support > best.support)
                best = guess;
        }
    return best;
}

void nn_drop_habits(const nonet_puzzle *puzzle, struct nn_pairs *pairs) {
    bool is_believed[COUNT_OF(habits)] = {0};
    drop_pairs(pairs, NN_UNTOLD);
    while (!is_settled(pairs)) {
        struct guess best = best_guess(puzzle, pairs, is_believed);
        if (!best.habit)
            break;
        is_believed[best.habit - habits] = true;
        believe(&best, nn_cell_count(puzzle), pairs);
    }
    drop_pairs(pairs, NN_ALIKE);
}
