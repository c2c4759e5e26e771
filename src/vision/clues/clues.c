/* Decides which kinds of clue a grid has, and has each read. */
#include "vision/clues/clues.h"
#include "core/puzzle.h"
#include "vision/boxes.h"
#include "vision/clues/killer.h"
#include "vision/clues/regions.h"
#include "vision/digits.h"
#include "vision/grid.h"
#include "vision/unread/faint.h"

#include <stdlib.h>

struct reader {
    const struct nn_image *image;
    struct nn_reading *reading;
    struct nn_network *line_network, *sum_network;
    struct nn_survey survey;
    struct nn_cage_evidence cues[NN_CUES];
    int cage_counts[NN_CUES];
    struct nn_sum_reading sums[NN_KILLER_CELLS];
    bool has_read_sums;
    struct nn_layouts layouts, other_layouts;
};

/* Returns about how many cages the grid seems to have. */
static int survey(struct reader *reader) {
    nn_survey_grid(reader->line_network, reader->image, reader->reading, &reader->survey);
    int most = 0;
    for (enum nn_cue cue = 0; cue < NN_CUES; cue++) {
        reader->cues[cue] =
            (struct nn_cage_evidence){.survey = &reader->survey, .sums = reader->sums, .cue = cue};
        reader->cage_counts[cue] = nn_weigh_borders(&reader->cues[cue], &reader->reading->geometry);
        most = reader->cage_counts[cue] > most ? reader->cage_counts[cue] : most;
    }
    return most;
}

/* The digits were too few to show which way is up, so they are read again. */
static nonet_status turn_reading(struct reader *reader, int way) {
    struct nn_reading *reading = reader->reading;
    struct nn_outline outline = {.mesh = nn_turned_mesh(&reading->mesh, way),
                                 .geometry = nn_turned_geometry(&reading->geometry, way),
                                 .is_upright = true};
    struct nn_network *networks[NN_DIGIT_NETWORKS] = {0};
    nonet_status status = nn_read_digits(networks, reader->image, &outline, reading);
    for (int i = 0; i < NN_DIGIT_NETWORKS; i++)
        free(networks[i]);
    return status;
}

/* Then pencil marks that pass for turned sums must not turn the grid. */
static bool digits_show_the_way(const struct nn_reading *reading) {
    int clear = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        clear += reading->cells[cell].digit && nn_is_clear(&reading->cells[cell]);
    return clear >= 2 * reading->geometry.digits - 1;
}

static nonet_status read_upright_sums(struct reader *reader, int expected) {
    const struct nn_mesh *mesh = &reader->reading->mesh;
    reader->sum_network = nn_network_new(&nn_sum_design);
    if (!reader->sum_network)
        return NONET_ENOMEM;
    int way = nn_read_sums(reader->sum_network, reader->image, mesh, expected,
                           digits_show_the_way(reader->reading), reader->sums);
    nonet_status status = way ? turn_reading(reader, way) : NONET_OK;
    if (way && !status) {
        survey(reader);
        nn_read_sums(reader->sum_network, reader->image, mesh, expected, true, reader->sums);
    }
    return status;
}

/* Shaded cells with pencil marks may pass for cages with sums, but hardly for many with sums of two digits. */
static bool is_killer(const struct nn_cage_evidence *evidence, const struct nn_layout *layout) {
    int clear = 0, long_sums = 0;
    for (const struct nn_cage *cage = layout->cages; cage < layout->cages + layout->parts.count; cage++)
        if (cage->size > 1 && cage->sum_cell != NN_NO_SUM && nn_is_clear_sum(&evidence->sums[cage->sum_cell])) {
            clear++;
            long_sums += evidence->sums[cage->sum_cell].likeliest >= 10;
        }
    if (evidence->cue == NN_BY_OUTLINE)
        return clear > 0;
    return 2 * clear > layout->parts.count && (4 * long_sums > clear || evidence->survey->edges.side < 6);
}

/* The cue that makes the likeliest killer, whose layouts it leaves in the reader; or NULL. */
static const struct nn_cage_evidence *best_cue(struct reader *reader) {
    const struct nn_cage_evidence *best = NULL;
    for (enum nn_cue cue = 0; cue < NN_CUES; cue++) {
        if (!reader->cage_counts[cue])
            continue;
        nn_find_layouts(&reader->cues[cue], &reader->other_layouts);
        const struct nn_layout *layout = reader->other_layouts.at;
        if (is_killer(&reader->cues[cue], layout) && (!best || layout->cost < reader->layouts.at->cost)) {
            best = &reader->cues[cue];
            reader->layouts = reader->other_layouts;
        }
    }
    return best;
}

/* Outlines of several cages, whose sums are missing or cannot be read. Lines that are merely blurred may look
 * like outlines too, but then hardly any edge looks plainly open. */
static struct nn_mark unread_cage(const struct reader *reader) {
    const struct nn_edges *edges = &reader->survey.edges;
    int closed = 0, open = 0, cell = 0;
    for (int i = edges->count; i--;) {
        float logit = reader->cues[NN_BY_OUTLINE].borders[i];
        closed += logit > 6;
        open += logit < -3;
        cell = logit > 6 ? edges->at[i].before : cell;
    }
    bool is_plain = reader->cage_counts[NN_BY_OUTLINE] > 1 && closed > 8 && 6 * open > edges->count;
    return (struct nn_mark){is_plain ? "a cage at" : NULL, cell};
}

/* The digit network may take a sum for the pencil marks that have its corner. */
static void drop_false_notes(struct nn_reading *reading, const struct nn_layout *layout) {
    for (const struct nn_cage *cage = layout->cages; cage < layout->cages + layout->parts.count; cage++)
        if (cage->sum_cell != NN_NO_SUM && reading->cells[cage->sum_cell].notes < nn_digit(3))
            reading->cells[cage->sum_cell].notes = 0;
}

/* Where the diagonals cross in an empty cell, they look a little like a digit. A true one leaves no such doubt.
 */
static void clear_centre(struct nn_reading *reading, unsigned units) {
    struct nn_cell_reading *centre = &reading->cells[reading->geometry.cell_count / 2];
    if (units & NN_FALLING_DIAGONAL && units & NN_RISING_DIAGONAL && reading->geometry.digits % 2 &&
        centre->chances[0] > 0.1F)
        *centre = (struct nn_cell_reading){
            .chances = {1}, .paper = centre->paper, .notes = centre->notes, .hidden = centre->hidden};
}

/* `*cages` receives the evidence for the cages, or NULL if there are none. */
static nonet_status find_cages(struct reader *reader, int expected, const struct nn_cage_evidence **cages) {
    if (!expected || reader->reading->geometry.digits > NN_KILLER_SIDE)
        return NONET_OK;
    nonet_status status = read_upright_sums(reader, expected);
    reader->has_read_sums = !status;
    *cages = status ? NULL : best_cue(reader);
    if (*cages)
        drop_false_notes(reader->reading, reader->layouts.at);
    return status;
}

static void read_regions(const struct reader *reader, bool has_cages, struct nn_clues *clues) {
    if (nn_read_regions(&reader->survey, clues->puzzle, &clues->doubts)) {
        /* The boxes were only a guess, and a jigsaw has none. */
        int side = clues->puzzle->geometry.digits, rows = nn_default_box_rows(side);
        clues->puzzle->geometry = nn_one_grid(rows, side / rows);
        return;
    }
    /* A cage's outline adds to the weight of the line beside it. */
    clues->has_uneven_regions = !has_cages && !unread_cage(reader).name &&
                                nn_has_winding_lines(&reader->survey, &clues->puzzle->geometry);
    if (clues->has_uneven_regions)
        nn_sketch_regions(&reader->survey, clues->puzzle, &clues->doubts);
}

/* A book's answer to a killer has its cages without their sums, and they add nothing to a full grid. */
static bool is_printed_answer(const struct reader *reader) {
    if (!reader->has_read_sums)
        return false;
    int sums = 0;
    for (int cell = 0; cell < reader->reading->geometry.cell_count; cell++) {
        if (!reader->reading->cells[cell].digit)
            return false;
        sums += reader->sums[cell].present > 2;
    }
    return 4 * sums < reader->cage_counts[NN_BY_OUTLINE];
}

static nonet_status find_unread(struct reader *reader, bool has_cages, unsigned units, struct nn_mark *mark) {
    *mark = nn_find_mark(&reader->survey, reader->reading, units);
    if (!mark->name && !has_cages && !is_printed_answer(reader))
        *mark = unread_cage(reader);
    return nn_find_outside_number(&reader->sum_network, reader->image, &reader->reading->mesh, mark);
}

/* What the caller has said of the grid's regions, or of the clues in its cells, is not looked for. */
static nonet_status read_all(nonet_solver *solver, struct reader *reader, const nonet_puzzle *rules,
                             struct nn_clues *clues) {
    bool knows_cells = rules && nn_has_clues_on_cells(rules);
    const struct nn_cage_evidence *cages = NULL;
    int expected = survey(reader);
    nonet_status status = knows_cells ? NONET_OK : find_cages(reader, expected, &cages);
    if (!status)
        status = nn_empty_puzzle(reader->reading, rules, &clues->puzzle);
    if (status)
        return status;
    if (!nn_has_jigsaw_regions(clues->puzzle))
        read_regions(reader, cages || knows_cells, clues);
    unsigned units = clues->units = nn_find_further_units(&reader->survey, &clues->puzzle->geometry);
    clear_centre(reader->reading, units);
    status = nn_add_further_units(units, clues->puzzle);
    if (!status && cages)
        status = nn_choose_cages(solver, reader->reading, cages, &reader->layouts, clues->puzzle,
                                 &clues->doubts, &clues->excess);
    clues->make_a_puzzle = cages;
    return status || knows_cells ? status : find_unread(reader, cages, units, &clues->unread);
}

nonet_status nn_read_clues(nonet_solver *solver, const struct nn_image *image, const nonet_puzzle *rules,
                           struct nn_reading *reading, struct nn_clues *clues) {
    if (!nn_is_one_grid(&reading->geometry) || reading->geometry.digits > NN_CLUED_SIDE)
        return nn_empty_puzzle(reading, rules, &clues->puzzle);
    struct reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NONET_ENOMEM;
    reader->image = image;
    reader->reading = reading;
    reader->sum_network = NULL;
    reader->has_read_sums = false;
    reader->line_network = nn_network_new(&nn_line_design);
    nonet_status status = reader->line_network ? read_all(solver, reader, rules, clues) : NONET_ENOMEM;
    free(reader->sum_network);
    free(reader->line_network);
    free(reader);
    return status;
}

void nn_notice_faint_clues(const struct nn_image *image, const nonet_puzzle *rules,
                           const struct nn_reading *reading, const nonet_puzzle *puzzle,
                           struct nn_clues *clues) {
    if (clues->unread.name || (rules && nn_has_clues_on_cells(rules)))
        return;
    /* The caller's rules may be what colours or diagonals stand for, even if those were too faint to read. */
    bool has_rules = rules && rules->clue_count;
    if (has_rules && !nn_is_one_grid(&puzzle->geometry))
        return;
    unsigned units = clues->units | (has_rules ? NN_FALLING_DIAGONAL | NN_RISING_DIAGONAL : 0U);
    clues->unread = nn_find_faint_mark(image, reading, puzzle, units, has_rules);
}
