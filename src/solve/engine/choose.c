/* Where to guess: in the cell that has had most to do with recent contradictions, for each candidate that it
 * has. */
#include "solve/engine/choose.h"
#include "base/random.h"

void nn_start_scores(struct nn_engine *engine) {
    for (int digits = 1; digits < CHUNK; digits++)
        engine->digit_counts[digits] = (uint8_t)(engine->digit_counts[digits / 2] + digits % 2);
    engine->bump = 1;
    for (int cell = 0; cell < engine->cell_count; cell++)
        engine->scores[cell] = 1 + (float)engine->cells[cell].arc_count / 8;
    for (int p = 0; p < engine->propagator_count; p++)
        nn_blame(engine, engine->propagators[p].cells, engine->propagators[p].count, 1);
}

void nn_blame(struct nn_engine *engine, const int32_t *cells, int count, unsigned times) {
    for (int i = 0; i < count; i++)
        engine->scores[cells[i]] += engine->bump * (float)times / (float)count;
}

void nn_age_scores(struct nn_engine *engine, float fraction) {
    const float large = 1e12F;
    engine->bump *= 1 + fraction;
    if (engine->bump < large)
        return;
    engine->bump /= large;
    for (int cell = 0; cell < engine->cell_count; cell++)
        engine->scores[cell] = (engine->scores[cell] + 1) / large;
}

void nn_blame_failure(struct nn_engine *engine) {
    if (engine->failed)
        nn_blame(engine, engine->failed->cells, engine->failed->count, 1);
    nn_age_scores(engine, 0.001F);
}

float nn_worth_of_guess(const struct nn_engine *engine, int cell, int candidates) {
#define SHARES(n) 1.F / (n), 1.F / ((n) + 1), 1.F / ((n) + 2), 1.F / ((n) + 3), 1.F / ((n) + 4), 1.F / ((n) + 5)
    static const float share[NONET_MAX_SIZE + 1] = {0, 0, SHARES(2), SHARES(8), SHARES(14), SHARES(20)};
    return engine->scores[cell] * share[candidates];
}

static int most_blamed(const struct nn_engine *engine, const nn_digits *digits) {
    int best = -1;
    float top = 0;
    for (int cell = 0; cell < engine->cell_count; cell++) {
        float worth = nn_worth_of_guess(engine, cell, nn_count_digits(engine, digits[cell]));
        best = worth > top ? cell : best;
        top = worth > top ? worth : top;
    }
    return best;
}

/* Of the cells with two candidates, the one where both would strike most from peers that have few, or -1. A
 * node of a large grid is so costly that this closer look pays. */
static int most_telling(const struct nn_engine *engine, const nn_digits *digits) {
    enum { LEAST_EFFECT = 16, PAIR = 81 };
    static const uint8_t effect_by_count[NONET_MAX_SIZE + 1] = {0, 0, PAIR, 30, 11, 4, 1};
    uint8_t effects[NN_MAX_CELLS];
    for (int cell = 0; cell < engine->cell_count; cell++)
        effects[cell] = effect_by_count[nn_count_digits(engine, digits[cell])];
    int best = -1;
    float top = 0;
    for (int cell = 0; cell < engine->cell_count; cell++) {
        if (effects[cell] != PAIR)
            continue;
        nn_digits low = digits[cell] & -digits[cell], high = digits[cell] ^ low;
        int of_low = LEAST_EFFECT, of_high = LEAST_EFFECT;
        for (int i = 0; i < engine->cells[cell].peer_count; i++) {
            int peer = engine->cells[cell].peers[i];
            of_low += effects[peer] & -((digits[peer] & low) != 0);
            of_high += effects[peer] & -((digits[peer] & high) != 0);
        }
        float worth = engine->scores[cell] * (float)(of_low * of_high);
        best = worth > top ? cell : best;
        top = worth > top ? worth : top;
    }
    return best;
}

struct guess nn_choose_guess(const struct nn_engine *engine, const nn_digits *digits) {
    int best = engine->is_large_and_plain ? most_telling(engine, digits) : -1;
    if (best < 0)
        best = most_blamed(engine, digits);
    if (best < 0)
        return (struct guess){-1, 0};
    /* Sums and orders feel the most extreme digit most, whether it is placed or struck. */
    int lowest = nn_lowest_digit(digits[best]), highest = nn_highest_digit(digits[best]);
    return (struct guess){best, nn_digit(lowest + highest <= engine->digit_count + 1 ? lowest : highest)};
}

nn_digits nn_random_digit(nn_digits digits, uint64_t *random) {
    for (int skipped = nn_random_below(random, nn_digit_count(digits)); skipped; skipped--)
        digits &= digits - 1;
    return digits & -digits;
}
