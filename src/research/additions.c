/* A candidate makes a grid unique if exactly one of the grid's solutions has it, and so does a pair of them. So
 * one solution speaks for every pair that it has, some 2,000, and a pair is out once it has been seen twice.
 *
 * If the grid has few solutions, we tally them all. If it has millions, we ask the solver about pairs that are
 * not out yet, and tally the solutions that come back, which put most of the others out unasked.
 *
 * Only the last two givens are found like this. Any before them are simply tried. */
#include "research/additions.h"
#include "base/random.h"
#include "core/puzzle.h"
#include "solve/grid_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANDIDATES = 81 * 9, /* Numbered 9 * cell + digit - 1. */
    NO_CANDIDATE = CANDIDATES,
    WORDS = CANDIDATES / 64 + 1,
    QUESTIONS = 1024,  /* At once. More would fill the kernel's lanes better, but ask more in vain. */
    FEW_FOR_ONE = 400, /* Solutions that take about as long to tally as the questions would. */
    FEW_FOR_TWO = 10000,
    MOST_FINGERPRINTS = 1 << 14
};

struct set {
    uint64_t words[WORDS];
};

/* What is known of the candidates that might be added last, after one other or after none. */
struct tally {
    struct set hopeful, seen, unasked;
};

struct nn_adder {
    nonet_solver *solver;
    struct nn_work *work;
    nn_grid_listener *listener;
    void *context;
    char grid[81];
    nonet_puzzle *puzzle; /* The same, when all solutions are listed. */

    bool adds_two;
    int open_count, open_cells[81]; /* The cells of the first candidates. */
    int first_count;
    int firsts[CANDIDATES]; /* The candidates that may come before the last; or just NO_CANDIDATE. */
    struct tally tallies[CANDIDATES + 1];

    /* A hash table of the solutions that questions have brought, since none may be tallied twice. */
    uint32_t fingerprints[2 * MOST_FINGERPRINTS];
    int fingerprint_count;

    uint64_t random;
    struct pair {
        int first, last;
    } pairs[QUESTIONS];
    char questions[QUESTIONS][81], solutions[QUESTIONS][81];
    uint8_t verdicts[QUESTIONS];
};

struct nn_adder *nn_adder_new(nonet_solver *solver, struct nn_work *work) {
    struct nn_adder *adder = malloc(sizeof *adder);
    if (!adder || nonet_puzzle_new(3, 3, &adder->puzzle)) {
        free(adder);
        work->status = NONET_ENOMEM;
        return NULL;
    }
    adder->solver = solver;
    adder->work = work;
    adder->random = 0;
    return adder;
}

void nn_adder_free(struct nn_adder *adder) {
    if (adder)
        nonet_puzzle_free(adder->puzzle);
    free(adder);
}

/* ---- Candidates ---- */

static void include(struct set *set, unsigned candidate) {
    set->words[candidate / 64] |= 1ULL << candidate % 64;
}
static void exclude(struct set *set, unsigned candidate) {
    set->words[candidate / 64] &= ~(1ULL << candidate % 64);
}

#define EACH_CANDIDATE(candidate, set)                                                                         \
    for (int candidate = next_in(set, 0); candidate < CANDIDATES; candidate = next_in(set, candidate + 1))

static int next_in(const struct set *set, int from) {
    for (int word = from / 64, skipped = from % 64; word < WORDS; word++, skipped = 0)
        if (set->words[word] >> skipped)
            return 64 * word + skipped + __builtin_ctzll(set->words[word] >> skipped);
    return NO_CANDIDATE;
}

static void give(char *grid, int candidate) {
    if (candidate != NO_CANDIDATE)
        grid[candidate / 9] = (char)('1' + candidate % 9);
}

static int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

/* Those from a cell on that clash with no given. */
static struct set candidates_of(const char *grid, int first_cell) {
    nn_digits rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
    for (int cell = 0; cell < 81; cell++) {
        nn_digits digit = nn_digit_of_symbol(grid[cell]);
        rows[cell / 9] |= digit;
        columns[cell % 9] |= digit;
        boxes[box_of(cell)] |= digit;
    }
    struct set candidates = {{0}};
    for (int cell = first_cell; cell < 81; cell++) {
        nn_digits left =
            grid[cell] == '.' ? 0x1ff & ~(rows[cell / 9] | columns[cell % 9] | boxes[box_of(cell)]) : 0;
        for (; left; left &= left - 1)
            include(&candidates, (unsigned)(9 * cell + nn_lowest_digit(left) - 1));
    }
    return candidates;
}

/* Of the candidates, those in later cells that do not clash with `first`. */
static struct set partners_of(int first, struct set candidates) {
    int cell = first / 9, end_of_cell = 9 * cell + 9;
    memset(candidates.words, 0, (size_t)end_of_cell / 64 * sizeof *candidates.words);
    candidates.words[end_of_cell / 64] &= ~0ULL << end_of_cell % 64;
    for (int i = 0; i < 9; i++) {
        int peers[] = {cell / 9 * 9 + i, 9 * i + cell % 9,
                       cell / 27 * 27 + cell % 9 / 3 * 3 + i / 3 * 9 + i % 3};
        for (int kind = 0; kind < 3; kind++)
            exclude(&candidates, (unsigned)(9 * peers[kind] + first % 9));
    }
    return candidates;
}

/* ---- Tallies ---- */

static void begin_tally(struct nn_adder *adder, int first, struct set lasts) {
    adder->tallies[first] = (struct tally){.hopeful = lasts, .unasked = lasts};
    adder->firsts[adder->first_count++] = first;
}

static inline void add_to_tally(struct tally *restrict tally, const struct set *restrict solution,
                                int first_word) {
    for (int word = first_word; word < WORDS; word++) {
        tally->hopeful.words[word] &= ~(tally->seen.words[word] & solution->words[word]);
        tally->seen.words[word] |= solution->words[word];
    }
}

/* A digit may be a number or a character, whose low four bits are that number. */
static void tally_solution(struct nn_adder *adder, const uint8_t *digits) {
    struct set solution = {{0}};
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; cell++) {
        int word = 9 * cell / 64, shift = 9 * cell % 64;
        uint64_t digit = nn_digit(digits[cell] & 15);
        solution.words[word] |= digit << shift;
        if (shift + 9 > 64)
            solution.words[word + 1] |= digit >> (64 - shift);
    }
    if (!adder->adds_two)
        add_to_tally(&adder->tallies[NO_CANDIDATE], &solution, 0);
    /* A first candidate has only later partners, so the words before its own are skipped. Unrolling gives each
     * stretch of firsts a loop of fixed length. */
    const int *cell = adder->open_cells, *end = cell + adder->open_count;
#pragma GCC unroll 6
    for (int word = 0; word < WORDS; word += 2)
        for (; cell < end && 9 * *cell < 64 * (word + 2); cell++)
            add_to_tally(&adder->tallies[9 * *cell + (digits[*cell] & 15) - 1], &solution, word);
}

/* ---- Few solutions ---- */

static bool take_solution(void *adder, const uint8_t *digits) {
    tally_solution(adder, digits);
    return true;
}

static bool stop_listing(void *context, const nonet_result *so_far) {
    const struct nn_adder *adder = context;
    return nn_stop_search(adder->work, so_far);
}

/* Returns whether there are fewer than `limit`. */
static bool visit_solutions(struct nn_adder *adder, uint64_t limit, bool tallies) {
    nn_from_grid(adder->grid, adder->puzzle);
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limit, .stop = stop_listing, .context = adder,
                                                      .on_solution = tallies ? take_solution : NULL);
    nonet_result result = NONET_RESULT;
    if (nn_may_go_on(adder->work))
        adder->work->status = nonet_solve(adder->solver, adder->puzzle, &options, NULL, &result, NULL);
    return result.solutions < limit;
}

/* ---- Many solutions ---- */

/* To mistake a new solution for an old one, or to pass it over for lack of room, only costs more questions. */
static bool is_new_solution(struct nn_adder *adder, const char *solution) {
    uint64_t hash = 0;
    for (int at = 0; at < 80; at += 8) {
        uint64_t cells;
        memcpy(&cells, solution + at, sizeof cells);
        hash = (hash ^ hash >> 29 ^ cells) * 0x9e3779b97f4a7c15U;
    }
    uint32_t fingerprint = (uint32_t)(hash >> 32) | 1;
    for (uint32_t place = fingerprint >> 8; adder->fingerprint_count < MOST_FINGERPRINTS; place++) {
        uint32_t *slot = &adder->fingerprints[place % (2 * MOST_FINGERPRINTS)];
        if (*slot == fingerprint)
            break;
        if (!*slot) {
            *slot = fingerprint;
            adder->fingerprint_count++;
            return true;
        }
    }
    return false;
}

static void ask(struct nn_adder *adder, size_t count, uint64_t limit) {
    for (size_t i = 0; i < count; i++) {
        memcpy(adder->questions[i], adder->grid, 81);
        give(adder->questions[i], adder->pairs[i].first);
        give(adder->questions[i], adder->pairs[i].last);
    }
    nonet_solve_options options = nn_options_for(adder->work, limit);
    nonet_batch batch = NONET_BATCH(.count = count, .puzzles = adder->questions[0],
                                    .solutions = adder->solutions[0], .verdicts = adder->verdicts);
    memset(adder->verdicts, NONET_STOPPED, count);
    if (nn_may_go_on(adder->work))
        adder->work->status = nonet_solve_batch(adder->solver, &batch, &options, NULL, NULL);
}

/* One question about a candidate that no solution has saves one about each of its pairs. */
static void drop_false_candidates(struct nn_adder *adder, struct set *candidates) {
    size_t count = 0;
    EACH_CANDIDATE(candidate, candidates)
        adder->pairs[count++] = (struct pair){NO_CANDIDATE, candidate};
    ask(adder, count, 1);
    for (size_t i = 0; i < count; i++)
        if (adder->verdicts[i] != NONET_SOLVED)
            exclude(candidates, (unsigned)adder->pairs[i].last);
}

/* Questions that are alike would bring solutions that are alike, so each takes a random one of a tally. */
static size_t choose_questions(struct nn_adder *adder) {
    size_t count = 0;
    int waiting[CANDIDATES] = {0}, waiting_count = adder->first_count;
    for (int i = 0; i < waiting_count; i++) {
        struct tally *tally = &adder->tallies[waiting[i] = adder->firsts[i]];
        for (int word = 0; word < WORDS; word++)
            tally->unasked.words[word] &= tally->hopeful.words[word];
    }
    for (int i = 0; waiting_count && count < QUESTIONS; i = i + 1 < waiting_count ? i + 1 : 0) {
        struct set *unasked = &adder->tallies[waiting[i]].unasked;
        int last = next_in(unasked, nn_random_below(&adder->random, CANDIDATES));
        if (last == NO_CANDIDATE && (last = next_in(unasked, 0)) == NO_CANDIDATE) {
            waiting[i] = waiting[--waiting_count];
            continue;
        }
        exclude(unasked, (unsigned)last);
        adder->pairs[count++] = (struct pair){waiting[i], last};
    }
    return count;
}

static void ask_until_settled(struct nn_adder *adder) {

    for (size_t count; !nn_has_ended(adder->work) && (count = choose_questions(adder));) {
        ask(adder, count, 2);

        for (size_t i = 0; i < count; i++) {
            struct tally *tally = &adder->tallies[adder->pairs[i].first];
            if (adder->adds_two && adder->verdicts[i] <= NONET_MULTIPLE &&
                is_new_solution(adder, adder->solutions[i]))
                tally_solution(adder, (const uint8_t *)adder->solutions[i]);
            if (adder->verdicts[i] == NONET_UNIQUE)
                include(&tally->seen, (unsigned)adder->pairs[i].last);
            else
                exclude(&tally->hopeful, (unsigned)adder->pairs[i].last);
        }
    }
}

/* ---- The whole ---- */

static void give_results(struct nn_adder *adder) {
    for (int i = 0; i < adder->first_count; i++) {
        struct tally *tally = &adder->tallies[adder->firsts[i]];
        for (int word = 0; word < WORDS; word++)
            tally->hopeful.words[word] &= tally->seen.words[word];
        EACH_CANDIDATE(last, &tally->hopeful) {
            char grid[81];
            memcpy(grid, adder->grid, 81);
            give(grid, adder->firsts[i]);
            give(grid, last);
            if (!nn_has_ended(adder->work))
                adder->listener(adder->context, grid);
        }
    }
}

/* The questions are too few to wait for each other's solutions, but a listing that is cut short spares some. */
static void add_one(struct nn_adder *adder, struct set candidates) {
    adder->first_count = adder->open_count = 0;
    begin_tally(adder, NO_CANDIDATE, candidates);
    if (!visit_solutions(adder, FEW_FOR_ONE, true))
        ask_until_settled(adder);
}

static void add_two(struct nn_adder *adder, struct set candidates) {
    bool has_few = visit_solutions(adder, FEW_FOR_TWO, false);
    if (!has_few)
        drop_false_candidates(adder, &candidates);
    adder->first_count = adder->open_count = 0;
    EACH_CANDIDATE(first, &candidates) {
        begin_tally(adder, first, partners_of(first, candidates));
        if (!adder->open_count || adder->open_cells[adder->open_count - 1] != first / 9)
            adder->open_cells[adder->open_count++] = first / 9;
    }
    if (has_few) {
        visit_solutions(adder, FEW_FOR_TWO, true);
        return;
    }
    adder->fingerprint_count = 0;
    memset(adder->fingerprints, 0, sizeof adder->fingerprints);
    ask_until_settled(adder);
}

static void add_from(struct nn_adder *adder, int first_cell, int count) {
    struct set candidates = candidates_of(adder->grid, first_cell);
    if (count <= 2) {
        adder->adds_two = count == 2;
        (adder->adds_two ? add_two : add_one)(adder, candidates);
        give_results(adder);
        return;
    }
    drop_false_candidates(adder, &candidates);
    EACH_CANDIDATE(candidate, &candidates) {
        give(adder->grid, candidate);
        if (!nn_has_ended(adder->work))
            add_from(adder, candidate / 9 + 1, count - 1);
        adder->grid[candidate / 9] = '.';
    }
}

void nn_list_additions(struct nn_adder *adder, const char grid[81], int count, nn_grid_listener *listener,
                       void *context) {
    memcpy(adder->grid, grid, 81);
    adder->listener = listener;
    adder->context = context;
    if (count) {
        add_from(adder, 0, count);
        return;
    }
    adder->pairs[0] = (struct pair){NO_CANDIDATE, NO_CANDIDATE};
    ask(adder, 1, 2);
    if (adder->verdicts[0] == NONET_UNIQUE)
        listener(context, grid);
}
