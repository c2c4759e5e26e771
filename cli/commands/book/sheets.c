/* One puzzle of a book, as sheets for nonet-draw. */
#include "commands/book/sheets.h"
#include "commands/book/example.h"
#include "logic/rate.h"
#include "pipeline/reasoning.h"
#include "pipeline/solving.h"
#include "support/die.h"
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>

/* What is said of a puzzle that is not unique: in the warning, and beside its answer. */
static const struct {
    const char *warning, *remark;
} flaws[VERDICT_COUNT] = {
    [VERDICT_MULTIPLE] = {"it has more than one solution", "One of several"},
    [VERDICT_NONE] = {"it has no solution", "No solution"},
    [VERDICT_INVALID] = {"two of its digits clash, so it has no solution", "No solution"},
    [VERDICT_TIMEOUT] = {"time ran out before it was proved unique", "Not solved"},
};

/* The name of a unique puzzle's level, or "" if it has none. */
static const char *level_of(struct item *item) {
    /* The top level has no upper bound, so the slowest part of a rating can be left out. */
    int ceiling = nn_level_of(NN_UNRATABLE)->lowest - 1;
    nonet_rating rating = rate_unique_item(item, ceiling);
    return rating.level && (rating.rating <= ceiling || nn_is_classic(item->puzzle)) ? rating.level : "";
}

static struct sheet with_remark(struct sheet sheet, enum role role, const char *remark) {
    sheet.role = role;
    snprintf(sheet.remark, sizeof sheet.remark, "%s", remark);
    sheet.remark[0] = (char)toupper(sheet.remark[0]);
    return sheet;
}

/* The setter's title and name, as far as whole characters fit. */
static void give_credit(struct sheet *sheet, const nonet_puzzle *puzzle) {
    const char *title = nonet_puzzle_text(puzzle, NONET_TITLE),
               *author = nonet_puzzle_text(puzzle, NONET_AUTHOR);
    struct nn_text text = {0};
    nn_put_printable(&text, title ? title : "");
    nn_put(&text, title && author ? " \xc2\xb7 " : "");
    nn_put_printable(&text, author ? author : "");
    const char *credit = string_of(&text);
    size_t length = 0;
    while (credit[length] && length + nn_printable_length(credit + length) < sizeof sheet->credit)
        length += nn_printable_length(credit + length);
    memcpy(sheet->credit, credit, length);
    nn_text_free(&text);
}

/* Clues speak of digits, so they need them. */
static bool can_have_shapes(const nonet_puzzle *puzzle) {
    return puzzle->geometry.digits <= SHAPE_COUNT && !puzzle->clue_count;
}

enum verdict put_sheets(struct item *item, const struct section *section, struct repeats *repeats) {
    const struct section_settings *own = &section->own;
    struct nn_text *out = item->worker->out;
    const struct outcome *outcome = search_item(item, 2);
    enum verdict verdict = outcome->verdict;
    const char *flaw = flaws[verdict].warning;
    if (flaw)
        report_words(item, SEVERITY_WARNING, "this puzzle is printed, but %s", flaw);
    const nonet_puzzle *puzzle = item_puzzle(item);
    for (int cell = 0; !own->position && cell < nn_cell_count(puzzle); cell++)
        item->puzzle->cells[cell].notes = 0; /* They are the player's even where there are no entries. */
    const uint8_t *solution = has_solution(verdict) ? outcome->digits : NULL;
    if (repeats)
        repeats_add(repeats, section, item, flaw ? NULL : solution);

    struct sheet plain = {.has_shapes = own->shapes && can_have_shapes(puzzle)};
    if (own->shapes && !plain.has_shapes && !item->number)
        report_words(item, SEVERITY_WARNING,
                     "this puzzle keeps its digits; shapes are for grids up to %dx%d "
                     "without further rules",
                     SHAPE_COUNT, SHAPE_COUNT);
    if (own->opener && !item->number)
        put_example(item, solution, plain);

    struct nn_puzzle_scene scene = {.puzzle = puzzle, .has_large_sums = true};
    struct sheet sheet = with_remark(plain, ROLE_PUZZLE, flaw ? "" : level_of(item));
    memcpy(sheet.symbols, puzzle->symbols, sizeof sheet.symbols);
    if (own->credits)
        give_credit(&sheet, puzzle);
    put_sheet(out, &scene, sheet);
    scene.digits = solution;
    if (own->answers)
        put_sheet(out, &scene, with_remark(plain, ROLE_ANSWER, flaw ? flaws[verdict].remark : ""));
    return verdict;
}
