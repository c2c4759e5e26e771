/* Guesses, places singles and follows nogoods. A dead end gives a new nogood, and a jump back to where it first
 * strikes. */
#include "solve/cover/search.h"
#include "solve/cover/blame.h"
#include "solve/cover/layout.h"
#include "solve/engine/build.h"

enum {
    WORK_IN_TURN = 500000,
    /* In dead ends. The first guesses are made blind, so the search starts again a few times. After that a
     * restart would lose more than it gains. */
    FIRST_RESTART = 100,
    LAST_RESTART = 3200,
    /* It forgets after as many dead ends as there are candidates, and each time so many later. */
    FORGETTING_DELAY = 10
};

struct cover {
    struct cover_board board;
    struct nogoods nogoods;
    struct focus focus;
    struct blame blame;
    uint32_t next_restart, forgettings, since_forgetting;
};

/* Whether the rules say no more than that peers differ, which is all that the board knows. */
static bool has_only_peers(const struct nn_engine *engine) {
    for (int cell = 0; cell < engine->cell_count; cell++)
        if (engine->cells[cell].arc_count)
            return false;
    return nn_has_only_pairs(engine->model);
}

static void *start(struct race *race) {
    struct nn_engine *engine = &race->engine;
    if (!has_only_peers(engine))
        return NULL;
    struct cover *cover;
    if (!ALLOCATE(cover, 1))
        return nn_cannot_start(race);
    cover->next_restart = FIRST_RESTART;
    struct cover_board *board = &cover->board;
    struct blame *blame = &cover->blame;
    *blame = (struct blame){.board = board, .nogoods = &cover->nogoods, .focus = &cover->focus};
    bool has_memory = nn_cover_lay_out(board, engine, race->root) &&
                      nn_focus_start(&cover->focus, board, engine) &&
                      ALLOCATE(blame->marks, board->candidate_count) &&
                      ALLOCATE(blame->level_is_blamed, engine->cell_count) &&
                      ALLOCATE(blame->members, engine->cell_count) && nn_nogoods_start(&cover->nogoods, board);
    return has_memory ? cover : nn_cannot_start(race);
}

static void release(void *state) {
    struct cover *cover = state;
    nn_nogoods_release(&cover->nogoods, &cover->board);
}

/* Returns a dead end, or an empty list. Nogoods go first: as short cuts, they make for better new ones. */
static struct list propagate(struct cover *cover) {
    struct cover_board *board = &cover->board;
    struct list dead_end = {0};
    while (!dead_end.count)
        if (cover->nogoods.steps_done < board->step_count)
            dead_end = nn_nogoods_follow(&cover->nogoods, board);
        else if (board->tallied < board->struck_count)
            dead_end = nn_cover_place_singles(board);
        else
            break;
    return dead_end;
}

static void learn(struct cover *cover, struct list dead_end) {
    cover->nogoods.dead_ends++;
    nn_nogoods_learn(&cover->nogoods, &cover->board, nn_blame_placements(&cover->blame, dead_end), false);
    nn_focus_age(&cover->focus, &cover->board);
    if (++cover->since_forgetting >= cover->board.candidate_count + FORGETTING_DELAY * cover->forgettings) {
        nn_nogoods_forget(&cover->nogoods, &cover->board);
        cover->forgettings++;
        cover->since_forgetting = 0;
    }
    if (cover->next_restart <= LAST_RESTART && cover->nogoods.dead_ends == cover->next_restart) {
        nn_nogoods_go_back(&cover->nogoods, &cover->board, 0);
        cover->next_restart *= 2;
    }
}

static void report_solution(struct race *race, const struct cover_board *board) {
    uint8_t digits[NN_MAX_CELLS];
    for (int cell = 0; cell < race->engine.cell_count; cell++)
        digits[cell] = (uint8_t)nn_lowest_digit(race->root[cell]);
    for (size_t c = 0; c < board->candidate_count; c++)
        if (is_placed(board->fates[c]))
            digits[board->meanings[c].cell] = (uint8_t)board->meanings[c].digit;
    nn_race_found(race, digits);
}

/* The guesses lead to this solution and no other, so they are a nogood for the rest of the search. */
static void exclude_solution(struct cover *cover) {
    struct cover_board *board = &cover->board;
    candidate *guesses = cover->blame.members;
    for (size_t i = 0; i < board->level; i++)
        guesses[i] = board->steps[board->level_starts[board->level - i].step].subject;
    nn_nogoods_learn(&cover->nogoods, board, (struct list){guesses, board->level}, true);
}

/* Makes one guess, or takes some back. False once the tree is exhausted. */
static bool advance(struct race *race, struct cover *cover) {
    struct cover_board *board = &cover->board;
    struct list dead_end = propagate(cover);
    if (cover->nogoods.out_of_memory)
        return true;
    if (!dead_end.count) {
        int guess = nn_focus_choose(&cover->focus, board);
        if (guess >= 0) {
            nn_cover_guess(board, (candidate)guess);
            return true;
        }
        report_solution(race, board);
    }
    if (!board->level)
        return false;
    if (dead_end.count)
        learn(cover, dead_end);
    else
        exclude_solution(cover);
    return true;
}

static void take_turn(struct race *race, void *state) {
    struct cover *cover = state;
    while (nn_is_racing(race) && cover->board.work < WORK_IN_TURN) {
        if (!advance(race, cover)) {
            nn_race_exhausted(race);
            break;
        }
        if (cover->nogoods.out_of_memory)
            race->status = NONET_ENOMEM;
    }
    nn_race_spend(race, cover->board.work);
    cover->board.work = 0;
}

const struct strategy nn_cover_search = {start, take_turn, release, .can_count = false};
