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
    int8_t sides[NN_READ_CELLS];
    for (int cell = 0; cell < game->cells; cell++)
        sides[cell] = (int8_t)((papers->of_cell[cell] == shaded) - (papers->of_cell[cell] == open));
    return nn_mixing(&game->reading->geometry, sides) > 0.6F && !follows_clues(game->rules, sides);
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
    papers->shaded = NO_PAPER;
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

/* A highlight that keeps givens apart has two colours, which differ much as the main papers do. */
static float vote_by_partner(const struct papers *papers, int index) {
    const struct paper *paper = &papers->at[index];
    nn_colour shading = papers->at[papers->shaded].colour - papers->at[papers->open].colour;
    float best = 0, vote = 0;
    for (int other = 0; other < papers->count; other++) {
        nn_colour step = paper->colour - papers->at[other].colour;
        float ratio = nn_magnitude(step) / nn_magnitude(shading);
        if (other == index || other == papers->open || other == papers->shaded || ratio < 0.3F || ratio > 3)
            continue;
        float cosine = nn_total(step * shading) / (nn_magnitude(step) * nn_magnitude(shading));
        /* A lone cell may be the selected one, in a stronger shade of the highlight. */
        bool is_lone = paper->cells == 1 && papers->at[other].cells == 1;
        float fit = (fabsf(cosine) - (is_lone ? 0.9F : 0.8F)) * 5 / nn_most(ratio - 0.5F, 1);
        if (fit > best && (cosine > 0 || is_filled(&papers->at[other]))) {
            best = fit;
            vote = -copysignf(NN_PLAIN * fit, cosine);
        }
    }
    return vote;
}

static float vote_for_paper(const struct papers *papers, int index) {
    const struct paper *paper = &papers->at[index], *open = &papers->at[papers->open];
    if (index == papers->shaded || index == papers->open)
        return index == papers->open ? NN_PLAIN : -NN_PLAIN;
    float vote = vote_by_partner(papers, index);
    if (paper->empty) /* Without a partner, it may cover givens too. */
        return vote > 1 ? NN_PLAIN : 0;
    if (__builtin_popcount(paper->digits) > 1) /* Not the digits like the selected one, yet never empty. */
        vote += (float)paper->cells * logf(1 - (float)open->empty / (float)(open->cells + 1));
    else if (paper->cells == 1) /* Players select the cells that they write in. */
        vote = nn_clamp(vote + 1.5F, -NN_UNSURE, NN_UNSURE);
    return nn_clamp(vote, -NN_PLAIN, NN_PLAIN);
}

bool nn_cue_of_shade(const struct nn_game *game, bool swapped, float *votes) {
    struct papers papers;
    sort_cells(game, &papers);
    if (!find_main_papers(game, swapped, &papers))
        return false;
    for (int cell = 0; cell < game->cells; cell++)
        votes[cell] = vote_for_paper(&papers, papers.of_cell[cell]);
    return true;
}
