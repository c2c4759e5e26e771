/* Decides the digits whose looks leave it open whether they are givens. */
#include "vision/givens/settle.h"
#include "core/puzzle.h"

enum { GIVENS_SAMPLED = 12 };

/* Logarithms of odds: what the symmetry of the givens counts for, and the least that leaves no doubt. */
static const float BY_SYMMETRY = 5, NO_DOUBT = 2;

struct settling {
    struct nn_reading_trials *trials;
    const struct nn_game *game;
    nonet_puzzle *puzzle;
    float odds[NN_READ_CELLS];
    int unsure[NN_READ_CELLS], unsure_count; /* The likeliest givens first. */
    uint8_t solution[NN_READ_CELLS];
};

static void make_given(struct settling *settling, int cell, bool is_given) {
    settling->puzzle->cells[cell].given = is_given ? settling->game->digits[cell] : 0;
}

static nonet_verdict verdict_of(struct settling *settling) {
    return nn_try(settling->trials, settling->puzzle, 2, NULL);
}

/* ---- What is likely beforehand ---- */

/* -1 for a sure given, 1 for a cell that is surely none, and 0 for the rest. */
static int sure_side(const struct nn_game *game, const float *votes, int cell) {
    return !game->digits[cell] || votes[cell] >= NN_SURE ? 1 : -(votes[cell] <= -NN_SURE);
}

static int image_of(const struct nn_geometry *geometry, int way, int cell) {
    nonet_place place = nn_place_of(geometry, cell);
    int index = nn_turned(way, geometry->width, place.row, place.column);
    int image = nn_cell_at(geometry, index / geometry->width, index % geometry->width);
    return image == NN_NO_CELL ? cell : image;
}

/* The half turn or mirror, as for nn_turned, that the sure givens keep to; else 0. */
static int symmetry_of(const struct nn_game *game, const float *votes) {
    for (int way = 2; way < 8; way += way == 2 ? 2 : 1) {
        int kept = 0, broken = 0;
        for (int cell = 0; cell < game->cells; cell++) {
            int image = image_of(&game->rules->geometry, way, cell);
            bool counts = image != cell && sure_side(game, votes, cell) < 0;
            kept += counts && sure_side(game, votes, image) < 0;
            broken += counts && sure_side(game, votes, image) > 0;
        }
        if (kept >= 12 + 6 * broken)
            return way;
    }
    return 0;
}

/* An unsure digit is likely to be of the commoner kind, or of the kind that keeps the symmetry. */
static void list_unsure(struct settling *settling, const float *votes) {
    const struct nn_game *game = settling->game;
    float entries = 1, givens = 1;
    for (int cell = 0; cell < game->cells; cell++) {
        entries += game->digits[cell] && votes[cell] > 0;
        givens += game->digits[cell] && votes[cell] < 0;
    }
    int way = symmetry_of(game, votes);
    for (int cell = 0; cell < game->cells; cell++) {
        int side = sure_side(game, votes, cell);
        make_given(settling, cell, side < 0);
        if (side)
            continue;
        int image_side = sure_side(game, votes, image_of(&game->rules->geometry, way, cell));
        float odds = settling->odds[cell] =
            votes[cell] + (image_side ? BY_SYMMETRY * (float)image_side : logf(entries / givens));
        int place = settling->unsure_count++;
        for (; place && settling->odds[settling->unsure[place - 1]] > odds; place--)
            settling->unsure[place] = settling->unsure[place - 1];
        settling->unsure[place] = cell;
    }
}

/* ---- One solution ---- */

/* Adds unsure digits from `first` on until there is one solution. If none will do, it leaves them all out. */
static bool complete(struct settling *settling, int first, uint8_t *solution) {
    nonet_verdict verdict = nn_try(settling->trials, settling->puzzle, 2, solution);
    for (int i = first; verdict == NONET_MULTIPLE && i < settling->unsure_count; i++) {
        if (settling->puzzle->cells[settling->unsure[i]].given)
            continue;
        make_given(settling, settling->unsure[i], true);
        if (complete(settling, i + 1, solution))
            return true;
        make_given(settling, settling->unsure[i], false);
    }
    return verdict == NONET_UNIQUE;
}

static void make_unsure_given(struct settling *settling, bool are_given) {
    for (int i = 0; i < settling->unsure_count; i++)
        make_given(settling, settling->unsure[i], are_given);
}

/* `complete` would try every subset before it found that even all of them are too few. */
static bool is_hopeless(struct settling *settling) {
    make_unsure_given(settling, true);
    bool has_several = settling->unsure_count && verdict_of(settling) == NONET_MULTIPLE;
    make_unsure_given(settling, false);
    return has_several;
}

static bool is_right(const struct settling *settling, int cell) {
    return settling->game->digits[cell] == settling->solution[cell];
}

/* An unsure digit that is wrong must be an entry, unless it could be the given of another puzzle. */
static void look_for_rivals(struct settling *settling, enum nn_kind_doubt *doubts) {
    for (int i = 0; i < settling->unsure_count; i++) {
        int cell = settling->unsure[i];
        if (is_right(settling, cell))
            continue;
        make_unsure_given(settling, false);
        make_given(settling, cell, true);
        if (complete(settling, 0, NULL))
            doubts[cell] = NN_KIND_CHANGES_ANSWER;
    }
}

/* ---- The digits that are right ---- */

static bool is_needed(struct settling *settling, int cell) {
    make_given(settling, cell, false);
    bool is_unique = verdict_of(settling) == NONET_UNIQUE;
    make_given(settling, cell, true);
    return !is_unique;
}

/* Many setters leave in no given that could go. In their puzzles, a digit that is not needed is an entry. */
static float odds_of_spare_digit(struct settling *settling, const float *votes) {
    float sampled = 0, spare = 0;
    for (int cell = 0; cell < settling->game->cells && sampled < GIVENS_SAMPLED; cell++)
        if (sure_side(settling->game, votes, cell) < 0) {
            sampled++;
            spare += !is_needed(settling, cell);
        }
    return logf((sampled + 1) / (spare + 1));
}

static void decide_right_digits(struct settling *settling, float for_spare, enum nn_kind_doubt *doubts) {
    const int *first = settling->unsure, *end = first + settling->unsure_count;
    for (const int *cell = first; cell < end; cell++)
        make_given(settling, *cell, is_right(settling, *cell));
    bool is_spare[NN_READ_CELLS], had_choice = false;
    for (const int *cell = first; cell < end; cell++)
        is_spare[*cell] = is_right(settling, *cell) && !is_needed(settling, *cell);
    /* Of two spare digits, the puzzle may still need one. */
    for (const int *cell = end; cell-- > first;)
        if (is_spare[*cell] && settling->odds[*cell] + for_spare > 0) {
            bool has_become_needed = is_needed(settling, *cell);
            make_given(settling, *cell, has_become_needed);
            had_choice |= has_become_needed;
        }
    for (const int *cell = first; cell < end; cell++) {
        float odds = settling->odds[*cell];
        bool is_unsure = is_spare[*cell]
                             ? fabsf(odds + for_spare) < NO_DOUBT || (had_choice && odds + for_spare > 0)
                             : is_right(settling, *cell) && odds > NO_DOUBT;
        if (is_unsure)
            doubts[*cell] = NN_KIND_IS_UNSURE;
    }
}

static void follow_votes(struct settling *settling, enum nn_kind_doubt *doubts) {
    for (int i = 0; i < settling->unsure_count; i++) {
        int cell = settling->unsure[i];
        make_given(settling, cell, settling->odds[cell] < 0);
        doubts[cell] = fabsf(settling->odds[cell]) < NO_DOUBT ? NN_KIND_IS_UNSURE : NN_KIND_IS_SURE;
    }
}

bool nn_settle_givens(struct nn_reading_trials *trials, const struct nn_game *game, const float *votes,
                      nonet_puzzle *puzzle, enum nn_kind_doubt *doubts) {
    struct settling settling = {.trials = trials, .game = game, .puzzle = puzzle};
    for (int cell = 0; cell < game->cells; cell++)
        doubts[cell] = NN_KIND_IS_SURE;
    list_unsure(&settling, votes);
    if (is_hopeless(&settling) || !complete(&settling, 0, settling.solution)) {
        follow_votes(&settling, doubts);
        return false;
    }
    if (settling.unsure_count) {
        float for_spare = odds_of_spare_digit(&settling, votes);
        look_for_rivals(&settling, doubts);
        decide_right_digits(&settling, for_spare, doubts);
    }
    return true;
}
