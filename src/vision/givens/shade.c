/* The cue in a cell's paper: some apps shade the givens, and leave the entries on the paper of empty cells.
 *
 * Highlights get in the way. The selected cell, its row, column and box, and the digits like its own may each
 * have a colour, in which a given is again shaded, or else looks like any other cell. */
#include "core/puzzle.h"
#include "vision/givens/cues.h"

enum { NO_PAPER = -1, NEAR = 13 /* The square of a distance in cells. */ };

/* The cells that have one colour of paper. */
struct paper {
    nn_colour colour;
    int cells, empty;
    nn_digits digits;
};

struct papers {
    struct paper at[NN_READ_CELLS];
    int count, of_cell[NN_READ_CELLS];
    int open, shaded; /* Those of entries and of givens, outside any highlight. */
};

/* ---- Sorting the cells ---- */

/* In a photo the light changes from place to place, so only cells that are near can be compared. */
static bool are_alike(const struct nn_reading *reading, int a, int b) {
    float gap = nn_magnitude(reading->cells[a].paper - reading->cells[b].paper);
    if (gap > 6 || !reading->is_photo)
        return gap <= 6;
    nonet_place first = nn_place_of(&reading->geometry, a), second = nn_place_of(&reading->geometry, b);
    int down = first.row - second.row, across = first.column - second.column;
    return down * down + across * across <= NEAR;
}

static void gather(const struct nn_game *game, struct papers *papers, int first) {
    struct paper paper = {.cells = 1};
    int members[NN_READ_CELLS] = {first};
    papers->of_cell[first] = papers->count;
    for (int i = 0; i < paper.cells; i++) {
        int digit = game->digits[members[i]];
        paper.colour += game->reading->cells[members[i]].paper;
        paper.empty += !digit;
        paper.digits |= digit ? nn_digit(digit) : 0;
        for (int cell = 0; cell < game->cells; cell++)
            if (papers->of_cell[cell] == NO_PAPER && are_alike(game->reading, members[i], cell)) {
                papers->of_cell[cell] = papers->count;
                members[paper.cells++] = cell;
            }
    }
    paper.colour /= (float)paper.cells;
    papers->at[papers->count++] = paper;
}

static void sort_cells(const struct nn_game *game, struct papers *papers) {
    papers->count = 0;
    for (int cell = 0; cell < game->cells; cell++)
        papers->of_cell[cell] = NO_PAPER;
    for (int cell = 0; cell < game->cells; cell++)
        if (papers->of_cell[cell] == NO_PAPER)
            gather(game, papers, cell);
}

/* ---- The two main papers ---- */

/* A digit may have been missed. */
static bool is_filled(const struct paper *paper) { return 12 * paper->empty <= paper->cells; }

/* As the colours of cages do, or of further regions. */
static bool follows_clues(const nonet_puzzle *rules, const int8_t *sides) {
    int whole = 0, split = 0;
    for (const struct nn_clue *clue = rules->clues; rules->clues && clue < rules->clues + rules->clue_count;
         clue++)
        for (int i = 1; i < clue->cell_count; i++) {
            int product = sides[clue->cells[i]] * sides[clue->cells[i - 1]];
            whole += product > 0;
            split += product < 0;
        }
    return whole > 8 * (split + 1);
}

static bool may_be_shading(const struct nn_game *game, const struct papers *papers, int shaded, int open) {
    const struct paper *paper = &papers->at[shaded];
    if (!is_filled(paper) || 2 * paper->cells < game->least_givens || __builtin_popcount(paper->digits) < 3)
        return false;
    if (paper->cells * game->cells > game->most_givens * (paper->cells + papers->at[open].cells))
        return false;
    int8_t sides[NN_READ_CELLS];
    for (int cell = 0; cell < game->cells; cell++)
        sides[cell] = (int8_t)((papers->of_cell[cell] == shaded) - (papers->of_cell[cell] == open));
    return nn_mixing(game->rules, sides) > 0.6F && !follows_clues(game->rules, sides);
}

/* Where there are no empty cells to tell, shading is what takes the paper towards the ink. */
static bool is_shaded_the_usual_way(const struct nn_game *game, const struct paper *shaded,
                                    const struct paper *open) {
    float to_ink = 0;
    for (int cell = 0; cell < game->cells; cell++)
        to_ink += game->digits[cell] ? nn_total(game->inks[cell] - game->papers[cell]) : 0;
    return open->empty || to_ink * nn_total(shaded->colour - open->colour) > 0;
}

/* The largest pair that will do. */
static bool find_main_papers(const struct nn_game *game, bool swapped, struct papers *papers) {
    int most = game->cells / 2;
    papers->shaded = papers->open = NO_PAPER;
    for (int shaded = 0; shaded < papers->count; shaded++)
        for (int open = 0; open < papers->count; open++) {
            const struct paper *first = &papers->at[shaded], *second = &papers->at[open];
            if (open != shaded && first->cells + second->cells > most && second->cells >= game->cells / 8 &&
                is_shaded_the_usual_way(game, first, second) != swapped &&
                may_be_shading(game, papers, shaded, open)) {
                most = first->cells + second->cells;
                papers->shaded = shaded;
                papers->open = open;
            }
        }
    return papers->shaded != NO_PAPER;
}

/* ---- Highlights ---- */

/* The digits like the selected one. */
static bool is_of_twins(const struct paper *paper) {
    return paper->cells > 1 && !paper->empty && __builtin_popcount(paper->digits) == 1;
}

/* How well two papers would do as a highlight's colours for givens and for other cells, from 0 to 1. They
 * should differ much as the main papers do. */
static float fit_as_partners(const struct papers *papers, const struct paper *shaded,
                             const struct paper *open) {
    nn_colour shading = papers->at[papers->shaded].colour - papers->at[papers->open].colour;
    nn_colour step = shaded->colour - open->colour;
    float ratio = nn_magnitude(step) / nn_magnitude(shading);
    if (ratio < 0.3F || ratio > 3 || !is_filled(shaded))
        return 0;
    float cosine = nn_total(step * shading) / (nn_magnitude(step) * nn_magnitude(shading));
    if (is_of_twins(shaded) && is_of_twins(open))
        return cosine > 0.7F && shaded->digits == open->digits;
    /* A lone cell may be the selected one, in a stronger shade of the highlight. */
    bool is_lone = shaded->cells == 1 || open->cells == 1;
    if (is_lone ? shaded->cells + open->cells > 9 : is_of_twins(shaded) || is_of_twins(open))
        return 0;
    return nn_clamp((cosine - 0.8F) * 5 / nn_most(ratio - 0.5F, 1), 0, 1);
}

static bool is_highlight(const struct papers *papers, int index) {
    return index != papers->open && index != papers->shaded;
}

static float vote_by_partner(const struct papers *papers, int index) {
    float as_given = 0, as_entry = 0;
    for (int other = 0; other < papers->count; other++)
        if (other != index && is_highlight(papers, other)) {
            as_given = nn_most(as_given, fit_as_partners(papers, &papers->at[index], &papers->at[other]));
            as_entry = nn_most(as_entry, fit_as_partners(papers, &papers->at[other], &papers->at[index]));
        }
    return NN_PLAIN * (as_entry > as_given ? as_entry : -as_given);
}

/* Whether a row or column that has this highlight also has givens in their usual shade. */
static bool spares_givens(const struct nn_game *game, const struct papers *papers, int index) {
    const struct nn_geometry *geometry = &game->rules->geometry;
    for (int line = 0; line < 2 * nn_line_count(geometry); line++) {
        int cells[NONET_MAX_SIZE], lit = 0, shaded = 0;
        (line % 2 ? nn_list_row : nn_list_column)(geometry, line / 2, cells);
        for (int i = 0; i < geometry->digits; i++) {
            lit += papers->of_cell[cells[i]] == index;
            shaded += papers->of_cell[cells[i]] == papers->shaded;
        }
        if (shaded && lit * lit > geometry->digits) /* More than the selected box has. */
            return true;
    }
    return false;
}

static float brightest(nn_colour colour) { return nn_most(colour[0], nn_most(colour[1], colour[2])); }

/* Shading darkens a highlight in every channel, so one that is as bright as the open paper in any has none. */
static float vote_by_brightness(const struct papers *papers, const struct paper *paper) {
    float shaded = brightest(papers->at[papers->shaded].colour),
          open = brightest(papers->at[papers->open].colour);
    float place = (brightest(paper->colour) - shaded) / nn_most(open - shaded, 1);
    /* That says nothing in a dark theme, or of a highlight that is darker than shading would make it. */
    return open > shaded && place > -0.5F ? nn_clamp(5 * (place - 0.4F), -3, 2) : 0;
}

static float vote_for_highlight(const struct nn_game *game, const struct papers *papers, int index) {
    const struct paper *paper = &papers->at[index], *open = &papers->at[papers->open];
    float vote = vote_by_partner(papers, index);
    if (spares_givens(game, papers, index) || (paper->empty && vote > 1))
        return NN_PLAIN;
    if (paper->empty) /* It covers givens and entries alike. */
        return 0;
    if (paper->cells == 1) /* Players select the cells that they write in. */
        return nn_clamp(vote + 1.5F + vote_by_brightness(papers, paper), -NN_UNSURE, NN_UNSURE);
    if (is_of_twins(paper)) /* If they are all of one kind, they are givens. */
        return fabsf(vote) < 1 ? vote_by_brightness(papers, paper) - 1.5F : vote;
    /* Were this a paper for entries, it would hardly have no empty cell. */
    return nn_most(vote + (float)paper->cells * logf(1 - (float)open->empty / (float)(open->cells + 1)),
                   -NN_PLAIN);
}

bool nn_cue_of_shade(const struct nn_game *game, bool swapped, float *votes) {
    struct papers papers;
    sort_cells(game, &papers);
    if (!find_main_papers(game, swapped, &papers))
        return false;
    for (int index = 0; index < papers.count; index++) {
        float vote = is_highlight(&papers, index) ? vote_for_highlight(game, &papers, index)
                     : index == papers.open       ? NN_PLAIN
                                                  : -NN_PLAIN;
        for (int cell = 0; cell < game->cells; cell++)
            if (papers.of_cell[cell] == index)
                votes[cell] = vote;
    }
    return true;
}
