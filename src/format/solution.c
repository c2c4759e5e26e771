#include "format/solution.h"
#include "core/extras.h"
#include "core/rules/rule.h"
#include "core/verify.h"

#include <string.h>

static bool question_givens(nonet_reader *reader, const nonet_puzzle *puzzle, struct nn_span place,
                            const uint8_t *digits) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int given = puzzle->cells[cell].given;
        if (given && digits[cell] && digits[cell] != given) {
            nn_warn(reader, place, "this solution has %c at %s, where %c is given",
                    puzzle->symbols[digits[cell] - 1], nn_name_cell(&puzzle->geometry, cell).text,
                    puzzle->symbols[given - 1]);
            return true;
        }
    }
    return false;
}

static void question_rules(nonet_reader *reader, const nonet_puzzle *puzzle, struct nn_span place,
                           const uint8_t *digits) {
    struct nn_model model;
    if (nn_model_build(puzzle, &model)) {
        reader->out_of_memory = true;
        return;
    }
    const struct nn_constraint *broken = nn_find_broken(&model, digits);
    if (broken)
        nn_warn(
            reader, place,
            "this solution breaks the %s rule; it is wrong, or the puzzle's rules are not those that were read",
            broken->rule ? nn_rule_title(broken->rule) : "row, column and region");
    nn_model_free(&model);
}

void nn_keep_solution(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place, const uint8_t *digits) {
    if (nn_store_solution(puzzle, digits))
        reader->out_of_memory = true;
    else if (!nn_plainly_solves(puzzle, digits) && !question_givens(reader, puzzle, place, digits) &&
             !memchr(digits, 0, (size_t)nn_cell_count(puzzle)))
        question_rules(reader, puzzle, place, digits);
}
