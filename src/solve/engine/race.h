/* Several strategies search one puzzle in turns, and pool what they find. The first to exhaust its tree, or to
 * bring the solutions up to the limit, ends the race. */
#ifndef NN_SOLVE_ENGINE_RACE_H
#define NN_SOLVE_ENGINE_RACE_H

#include "solve/engine/engine.h"
#include "solve/kernel.h"

/* So many solutions are remembered, so that none counts twice. After that, only one strategy may go on. */
enum { MOST_REMEMBERED = 1024 };

struct race {
    struct nn_engine engine;
    const struct nn_kernel *kernel;
    struct nn_search *search;
    const nn_digits *root; /* A node of the engine, propagated and alive. */
    nonet_status status;
    bool is_over;
    bool turn_can_count; /* Of the strategy whose turn it is. */
    float forecast;      /* The work of the wide search's whole tree, judged by its progress; 0 if unknown. */

    uint8_t *solutions; /* The digits of each that is remembered. */
    size_t solution_count, solution_capacity;
    uint16_t slots[2 * MOST_REMEMBERED]; /* A hash table of their numbers, from 1. */
};

struct strategy {
    /* Returns its state. NULL is for a puzzle that it cannot take, or goes with a status in the race. */
    void *(*start)(struct race *race);
    /* Searches for a millisecond at most, and adds what that cost to the engine's work. Which of the engine's
     * nodes is in use is not kept between turns. */
    void (*take_turn)(struct race *race, void *state);
    void (*release)(void *state); /* NULL if all its memory is the engine's. */
    bool can_count; /* It reaches each solution once, so it can go on when no more are remembered. */
};

static inline bool nn_is_racing(const struct race *race) {
    return !race->status && !race->is_over && !race->search->stopped;
}

static inline bool nn_remembers_all(const struct race *race) { return race->solution_count < MOST_REMEMBERED; }

/* For a `start` to return when memory has run out. */
static inline void *nn_cannot_start(struct race *race) {
    race->status = NONET_ENOMEM;
    return NULL;
}

/* Tallies a solution unless it is known. Both return whether the race goes on. */
bool nn_race_found(struct race *race, const uint8_t *digits);
bool nn_race_found_node(struct race *race, const nn_digits *node);
/* The strategy has been through its whole tree. */
void nn_race_exhausted(struct race *race);
/* For a strategy whose steps are not guesses: adds its work, and as many guesses as would cost the same. */
void nn_race_spend(struct race *race, uint64_t work);

#endif
