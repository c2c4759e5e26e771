/* The solutions that a race has found. */
#include "solve/engine/race.h"
#include "base/array.h"

#include <string.h>

/* The slot that has these digits, or else the empty one where they would go. */
static uint16_t *slot_for(struct race *race, const uint8_t *digits) {
    size_t cells = (size_t)race->engine.cell_count;
    uint32_t hash = 0;
    for (size_t cell = 0; cell < cells; cell++)
        hash = 33 * hash + digits[cell];
    for (hash = hash * 0x9e3779b1U >> 16;; hash++) {
        uint16_t *slot = &race->slots[hash % COUNT_OF(race->slots)];
        if (!*slot || !memcmp(race->solutions + (*slot - 1U) * cells, digits, cells))
            return slot;
    }
}

static bool remember(struct race *race, const uint8_t *digits, uint16_t *slot) {
    size_t cells = (size_t)race->engine.cell_count;
    uint8_t *solutions = nn_grow(race->solutions, &race->solution_capacity, race->solution_count + 1, cells);
    if (!solutions)
        return false;
    race->solutions = solutions;
    memcpy(solutions + race->solution_count * cells, digits, cells);
    *slot = (uint16_t)++race->solution_count;
    return true;
}

/* Once memory is full, any other strategy is ignored for the rest of its turn, and gets no further one. */
static bool is_heard(const struct race *race) { return race->turn_can_count || nn_remembers_all(race); }

void nn_race_exhausted(struct race *race) { race->is_over |= is_heard(race); }

bool nn_race_found(struct race *race, const uint8_t *digits) {
    uint16_t *slot = slot_for(race, digits);
    if (*slot || !nn_is_racing(race) || !is_heard(race))
        return nn_is_racing(race);
    if (nn_remembers_all(race) && !remember(race, digits, slot))
        race->status = NONET_ENOMEM;
    else
        race->is_over = !nn_search_found(race->search, digits, race->engine.cell_count);
    return nn_is_racing(race);
}

bool nn_race_found_node(struct race *race, const nn_digits *node) {
    uint8_t digits[NN_MAX_CELLS];
    for (int cell = 0; cell < race->engine.cell_count; cell++)
        digits[cell] = (uint8_t)nn_lowest_digit(node[cell]);
    return nn_race_found(race, digits);
}

void nn_race_spend(struct race *race, uint64_t work) {
    enum { GUESS_WORK_PER_CELL = 64 };
    race->engine.work += work;
    race->search->result.guesses += work / GUESS_WORK_PER_CELL / (uint64_t)race->engine.cell_count;
}
