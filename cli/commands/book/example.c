/* The example is a new puzzle under the same rules, solved, so that it gives nothing away. Where none can be
 * made, it is the section's first puzzle with a few cells filled in. */
#include "commands/book/example.h"
#include "core/puzzle.h"
#include "core/rules/descriptor.h"
#include "pipeline/solver.h"
#include "support/die.h"
#include "support/text.h"

enum {
    LARGEST_WITH_RULES = 9, /* To make a larger one may take very long. */
    ATTEMPTS = 50
};

struct example {
    struct nn_text *out;
    struct sheet sheet;
    bool is_drawn;
};

static bool draw_example(void *context, const nonet_puzzle *puzzle, const uint8_t *digits) {
    struct example *example = context;
    put_sheet(example->out,
              &(struct nn_puzzle_scene){.puzzle = puzzle, .digits = digits, .has_large_sums = true},
              example->sheet);
    return example->is_drawn = true;
}

static void put_rule_names(struct nn_text *names, const nonet_puzzle *puzzle) {
    if (nn_has_jigsaw_regions(puzzle))
        nn_put(names, "jigsaw");
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        size_t first = 0;
        while (puzzle->clues[first].rule != puzzle->clues[i].rule)
            first++;
        if (first == i)
            nn_put_format(names, "%s%s", names->length ? "," : "", puzzle->clues[i].rule->name);
    }
}

static void make_one_like(nonet_solver *solver, const nonet_puzzle *puzzle, struct example *example) {
    struct nn_text names = {0};
    put_rule_names(&names, puzzle);
    nonet_puzzle *blank;
    require(nn_puzzle_new(&puzzle->geometry, &blank));
    memcpy(blank->symbols, puzzle->symbols, sizeof blank->symbols);
    /* Nobody would choose this seed for the puzzles of a book. */
    nonet_generate_options options =
        NONET_GENERATE_OPTIONS(.seed = 0x6578616d706c65, .count = 1, .level = "easy", .attempts = ATTEMPTS,
                               .rules = names.length ? string_of(&names) : NULL, .on_puzzle = draw_example,
                               .context = example);
    require_memory(nonet_generate(solver, blank, &options, NULL));
    nonet_puzzle_free(blank);
    nn_text_free(&names);
}

/* Fills in the cells of the first clue that has some, or else the first row. */
static void begin_solving(const nonet_puzzle *puzzle, const uint8_t *solution, uint8_t *digits) {
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        for (int j = 0; j < clue->cell_count; j++)
            digits[clue->cells[j]] = solution[clue->cells[j]];
        if (clue->cell_count)
            return;
    }
    memcpy(digits, solution, (size_t)puzzle->geometry.digits);
}

void put_example(struct item *item, const uint8_t *solution, struct sheet sheet) {
    const nonet_puzzle *puzzle = item_puzzle(item);
    struct example example = {.out = item->worker->out, .sheet = sheet};
    example.sheet.role = ROLE_EXAMPLE;
    if (puzzle->geometry.digits <= LARGEST_WITH_RULES || !puzzle->clue_count) {
        /* The worker's solver may be in the middle of making the section's puzzles. */
        nonet_solver *solver = new_solver();
        make_one_like(solver, puzzle, &example);
        nonet_solver_free(solver);
    }
    if (example.is_drawn || !solution)
        return;
    uint8_t digits[NN_MAX_CELLS] = {0};
    begin_solving(puzzle, solution, digits);
    draw_example(&example, puzzle, digits);
}
