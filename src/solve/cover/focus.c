/* The scores give a shortlist, and a closer look at the groups picks from it. There is no heap: with a few
 * thousand candidates, to read every score is cheaper than to keep them in order. */
#include "solve/cover/focus.h"
#include "solve/engine/build.h"

enum { COLUMNS = CANDIDATES_AT_ONCE, LONGEST_SHORTLIST = 32 };

bool nn_focus_start(struct focus *focus, const struct cover_board *board, struct nn_engine *engine) {
    if (!ALLOCATE(focus->scores, board->padded_count))
        return false;
    focus->bump = 1;
    for (size_t c = 0; c < board->candidate_count; c++)
        focus->scores[c] = 1;
    return true;
}

void nn_focus_age(struct focus *focus, const struct cover_board *board) {
    const float large = 1e12F;
    focus->bump *= 1.014F;
    if (focus->bump < large)
        return;
    focus->bump /= large;
    for (size_t c = 0; c < board->candidate_count; c++)
        focus->scores[c] = (focus->scores[c] + 1) / large;
}

/* ---- The shortlist ---- */

/* Positive floats are ordered as their bits are, and compilers make vector code more readily for integers. */
static inline int32_t bits_of(float score) {
    int32_t bits;
    memcpy(&bits, &score, sizeof bits);
    return bits;
}

static inline int32_t bits_if_open(const struct focus *focus, const struct cover_board *board, size_t c) {
    return bits_of(focus->scores[c]) & -(board->fates[c] == OPEN);
}

static inline int32_t larger(int32_t a, int32_t b) { return a > b ? a : b; }

/* The open candidates whose scores are near the best. The scores are taken as rows of a table: the best of each
 * column is found with vector instructions, and few columns are then worth reading again. */
static size_t make_shortlist(const struct focus *focus, const struct cover_board *board, candidate *shortlist) {
    int32_t best_of[COLUMNS] = {0}, best = 0;
    for (size_t row = 0; row < board->padded_count; row += COLUMNS)
        for (size_t column = 0; column < COLUMNS; column++)
            best_of[column] = larger(bits_if_open(focus, board, row + column), best_of[column]);
    for (size_t column = 0; column < COLUMNS; column++)
        best = larger(best_of[column], best);
    const int32_t half_an_octave = 1 << 22;
    int32_t least = larger(best - half_an_octave, 0);
    size_t count = 0;
    for (size_t column = 0; column < COLUMNS; column++) {
        if (best_of[column] <= least)
            continue;
        for (size_t c = column; c < board->padded_count && count < LONGEST_SHORTLIST; c += COLUMNS) {
            shortlist[count] = (candidate)c;
            count += bits_if_open(focus, board, c) > least;
        }
    }
    return count;
}

/* ---- The closer look ---- */

/* How much nearer to singles a strike of this candidate would bring its groups. */
static inline float effect_of_striking(const struct cover_board *board, candidate struck) {
    struct list groups = list_at(board->groups_of, struck);
    float effect = 0;
    for (size_t i = 0; i < groups.count; i++)
        effect += 1 / (float)members_left(board->tallies[groups.items[i]]);
    return effect;
}

static float effect_of_placing(const struct cover_board *board, candidate placed) {
    struct list rivals = list_at(board->rivals, placed);
    float effect = 0;
    for (size_t i = 0; i < rivals.count; i++)
        if (board->fates[rivals.items[i]] == OPEN)
            effect += effect_of_striking(board, rivals.items[i]);
    return effect;
}

int nn_focus_choose(const struct focus *focus, struct cover_board *board) {
    candidate shortlist[LONGEST_SHORTLIST];
    size_t count = make_shortlist(focus, board, shortlist);
    int best = -1;
    float top = 0;
    for (size_t i = 0; i < count; i++) {
        candidate c = shortlist[i];
        float worth = focus->scores[c] * effect_of_striking(board, c) * effect_of_placing(board, c);
        best = worth > top ? c : best;
        top = worth > top ? worth : top;
        board->work += 8 * list_at(board->rivals, c).count;
    }
    board->work += board->padded_count / 4;
    return best;
}
