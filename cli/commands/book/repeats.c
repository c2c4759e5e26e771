/* Each puzzle leaves two hashes: one that no disguise changes, and one of its solution. Sorting brings the
 * equal ones together, whatever order the threads found them in. */
#include "commands/book/repeats.h"
#include "base/array.h"
#include "base/random.h"
#include "core/puzzle.h"
#include "core/rules/descriptor.h"
#include "support/die.h"
#include "support/files.h"
#include "support/text.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_REPORTS = 10, TURNS_AND_MIRRORS = 8 };

/* A 4x4 has so few solutions that any page of them has disguises. Only the very same puzzle is a repeat. */
enum { TINY_GRID = 16 };

enum likeness { SAME_PUZZLE, SAME_SOLUTION, LIKENESS_COUNT };

struct sighting {
    uint64_t hashes[LIKENESS_COUNT]; /* 0 for none. */
    const struct section *section;
    uint64_t number, line;
    bool is_repeat;
};

struct repeats {
    pthread_mutex_t lock;
    struct sighting *sightings;
    size_t count, capacity;
};

struct repeats *repeats_new(void) {
    struct repeats *repeats = allocated(calloc(1, sizeof *repeats));
    pthread_mutex_init(&repeats->lock, NULL);
    return repeats;
}

void repeats_free(struct repeats *repeats) {
    pthread_mutex_destroy(&repeats->lock);
    free(repeats->sightings);
    free(repeats);
}

/* ---- Hashes ---- */

static uint64_t stirred(uint64_t value) { return nn_random(&value); }

static uint64_t hash_of_bytes(const void *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = nn_mix(hash, ((const uint8_t *)bytes)[i]);
    return stirred(hash);
}

/* Of the place that the cell has when the whole is mirrored and turned in one of the eight ways. */
static uint64_t hash_of_place(const struct nn_geometry *geometry, int cell, int way) {
    nonet_place place = nn_place_of(geometry, cell);
    int row = way & 1 ? geometry->height - 1 - place.row : place.row;
    int column = way & 2 ? geometry->width - 1 - place.column : place.column;
    return stirred((uint64_t)(way & 4 ? column * NN_MAX_SIDE + row : row * NN_MAX_SIDE + column));
}

/* A set of cells is the sum of their hashes, and the puzzle a sum of sets: those of each digit, region and
 * clue. So neither the names of digits and regions matter, nor the order of the clues. */
static uint64_t hash_of_view(const nonet_puzzle *puzzle, const uint8_t *solution, int way) {
    uint64_t digits[NONET_MAX_SIZE + 1] = {0}, regions[UINT8_MAX + 1] = {0}, hash = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        uint64_t place = hash_of_place(&puzzle->geometry, cell, way);
        int given = nn_placed(puzzle, cell);
        int choices = __builtin_popcount(nn_allowed(puzzle, cell));
        digits[solution ? solution[cell] : given] += stirred(place + (uint64_t)choices);
        regions[puzzle->cells[cell].region] += place;
    }
    for (size_t i = 0; i < COUNT_OF(digits); i++)
        hash += stirred(digits[i]);
    for (size_t i = 0; i < COUNT_OF(regions); i++)
        hash += stirred(regions[i]);
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        uint64_t set = nn_mix(hash_of_bytes(clue->rule->name, strlen(clue->rule->name)),
                              hash_of_bytes(clue->values, (size_t)clue->value_count * sizeof *clue->values));
        for (int j = 0; j < clue->cell_count; j++)
            set += hash_of_place(&puzzle->geometry, clue->cells[j], way);
        hash += stirred(set);
    }
    return hash;
}

/* A puzzle that has no canonical form can still be turned, mirrored or written in other digits. */
static uint64_t hash_of_puzzle(const nonet_puzzle *puzzle, const uint8_t *solution) {
    nonet_form form;
    if (!nonet_canonical(puzzle, NULL, &form, NULL))
        return hash_of_bytes(form.text, strlen(form.text));
    uint64_t least = UINT64_MAX;
    for (int way = 0; way < TURNS_AND_MIRRORS; way++) {
        uint64_t hash = hash_of_view(puzzle, solution, way);
        least = hash < least ? hash : least;
    }
    return least;
}

void repeats_add(struct repeats *repeats, const struct section *section, struct item *item,
                 const uint8_t *solution) {
    const nonet_puzzle *puzzle = item_puzzle(item);
    struct sighting sighting = {.section = section, .number = item->number, .line = item->line};
    uint64_t of_solution = solution ? hash_of_bytes(solution, (size_t)nn_cell_count(puzzle)) : 0;
    if (nn_cell_count(puzzle) == TINY_GRID) {
        sighting.hashes[SAME_PUZZLE] = nn_mix(hash_of_view(puzzle, NULL, 0), of_solution);
    } else {
        sighting.hashes[SAME_PUZZLE] = hash_of_puzzle(puzzle, solution);
        sighting.hashes[SAME_SOLUTION] = of_solution;
    }
    pthread_mutex_lock(&repeats->lock);
    repeats->sightings =
        allocated(nn_grow(repeats->sightings, &repeats->capacity, repeats->count + 1, sizeof sighting));
    repeats->sightings[repeats->count++] = sighting;
    pthread_mutex_unlock(&repeats->lock);
}

/* ---- The report ---- */

static int compare_numbers(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int compare(const struct sighting *a, const struct sighting *b, enum likeness likeness) {
    int order = compare_numbers(a->hashes[likeness], b->hashes[likeness]);
    order = order ? order : compare_numbers(a->section->number, b->section->number);
    return order ? order : compare_numbers(a->number, b->number);
}

static int compare_puzzles(const void *a, const void *b) { return compare(a, b, SAME_PUZZLE); }
static int compare_solutions(const void *a, const void *b) { return compare(a, b, SAME_SOLUTION); }

/* The line of its file, or that of the order which made it. */
static void put_source(struct nn_text *text, const struct sighting *sighting) {
    const struct section *section = sighting->section;
    nn_put_printable(text, section->order ? section->place.file : section->settings.operands[0]);
    nn_put_format(text, ":%" PRIu64, section->order ? section->place.line : sighting->line);
}

static void put_name(struct nn_text *text, const struct sighting *sighting) {
    nn_put_format(text, "puzzle %" PRIu64 " of section %zu", sighting->number + 1, sighting->section->number);
}

static void put_repeat(struct nn_text *text, const struct sighting *first, const struct sighting *again,
                       enum likeness likeness) {
    bool looks_alike = first->hashes[SAME_SOLUTION] == again->hashes[SAME_SOLUTION];
    put_source(text, again);
    nn_put_format(text, ": %s ", severity_label(SEVERITY_ERROR));
    put_name(text, again);
    if (likeness == SAME_SOLUTION)
        nn_put(text, " has the same solution as ");
    else
        nn_put(text, looks_alike ? " repeats " : " is a disguise of ");
    put_name(text, first);
    nn_put(text, ", at ");
    put_source(text, first);
    nn_put_char(text, '\n');
}

void refuse_repeats(struct repeats *repeats) {
    struct nn_text text = {0};
    size_t found = 0;
    for (enum likeness likeness = 0; repeats->count && likeness < LIKENESS_COUNT; likeness++) {
        struct sighting *first = repeats->sightings, *end = first + repeats->count;
        qsort(first, repeats->count, sizeof *first,
              likeness == SAME_PUZZLE ? compare_puzzles : compare_solutions);
        for (struct sighting *again = first + 1; again < end; again++) {
            if (!again->hashes[likeness] || again->hashes[likeness] != first->hashes[likeness]) {
                first = again;
            } else if (!again->is_repeat) {
                again->is_repeat = true;
                if (found++ < MOST_REPORTS)
                    put_repeat(&text, first, again, likeness);
            }
        }
    }
    if (!found)
        return;
    require_whole(&text);
    write_all(STDERR_FILENO, text.bytes, text.length);
    die(STATUS_BAD_INPUT,
        "the book has %zu repeat%s; \"allow-repeats\": true permits them, in a section or in all", found,
        found == 1 ? "" : "s");
}
