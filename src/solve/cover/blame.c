/* Walks back through the steps, and replaces each blamed one by its causes, until one placement stands for the
 * whole last level. The placements of earlier levels stay, unless the others force them. */
#include "solve/cover/blame.h"

#include <assert.h>

/* Of a step. It FOLLOWS if it comes before the first guess or blamed steps force it, and STANDS_ALONE if that
 * could not be shown. */
enum mark { UNMARKED, BLAMED, FOLLOWS, STANDS_ALONE };

/* The candidates whose fates forced a step. Its own subject is among them. */
static struct list causes_of(const struct blame *blame, size_t step) {
    uint32_t why = blame->board->steps[step].why;
    if (!is_strike(blame->board, step))
        return list_at(blame->board->members, why);
    const struct nogood *nogood = nogood_at(blame->nogoods, why);
    return (struct list){nogood->members, nogood->count};
}

/* Marks the steps that settled the candidates. Returns how many of those are new, and of the last level. */
static size_t blame_causes(const struct blame *blame, struct list causes) {
    const struct cover_board *board = blame->board;
    const uint16_t *fates = board->fates;
    uint8_t *marks = blame->marks;
    size_t added = 0, last_guess = board->level_starts[board->level].step;
    for (size_t i = 0; i < causes.count; i++) {
        size_t step = step_of(fates[causes.items[i]]);
        added += (int)(step >= last_guess) & (int)!marks[step];
        marks[step] = BLAMED;
    }
    blame->board->work += 50 + 4 * causes.count;
    return added;
}

/* Returns the step that alone causes the last level's part in the dead end. */
static size_t resolve_last_level(const struct blame *blame, struct list causes) {
    const struct cover_board *board = blame->board;
    for (size_t step = board->step_count, unresolved = 0;;) {
        unresolved += blame_causes(blame, causes);
        assert(unresolved);
        for (size_t i = 0; i < causes.count; i++)
            raise_focus(blame->focus, causes.items[i]);
        do
            step--;
        while (!blame->marks[step]);
        raise_focus(blame->focus, board->steps[step].subject);
        bool strikes = is_strike(board, step);
        if (!--unresolved && !strikes)
            return step;
        causes = strikes ? use_nogood(blame->nogoods, board->steps[step].why) : causes_of(blame, step);
    }
}

/* Adds the blamed placements of the earlier levels to the first member. Returns how many members there are. */
static size_t collect_earlier_levels(const struct blame *blame) {
    const struct cover_board *board = blame->board;
    size_t count = 1;
    memset(blame->level_is_blamed, 0, board->level);
    for (size_t step = board->level_starts[board->level].step; step-- > board->level_starts[1].step;) {
        if (!blame->marks[step])
            continue;
        struct cover_step blamed = board->steps[step];
        raise_focus(blame->focus, blamed.subject);
        if (is_strike(board, step)) {
            blame_causes(blame, use_nogood(blame->nogoods, blamed.why));
        } else {
            blame->members[count++] = blamed.subject;
            blame->level_is_blamed[blamed.level] = true;
        }
    }
    return count;
}

/* Whether earlier blamed steps force this one. That takes one of them on its level. */
static bool follows(const struct blame *blame, size_t step, int depth) {
    enum { DEEPEST = 30 };
    struct cover_board *board = blame->board;
    struct cover_step asked = board->steps[step];
    if (asked.why == BY_GUESS || depth > DEEPEST || !blame->level_is_blamed[asked.level])
        return false;
    struct list causes = causes_of(blame, step);
    board->work += 25;
    for (size_t i = 0; i < causes.count; i++) {
        size_t cause = step_of(board->fates[causes.items[i]]);
        if (cause == step)
            continue;
        if (!blame->marks[cause])
            blame->marks[cause] = follows(blame, cause, depth + 1) ? FOLLOWS : STANDS_ALONE;
        if (blame->marks[cause] == STANDS_ALONE)
            return false;
    }
    return true;
}

struct list nn_blame_placements(struct blame *blame, struct list dead_end) {
    const struct cover_board *board = blame->board;
    size_t first_guess = board->level_starts[1].step;
    memset(blame->marks, FOLLOWS, first_guess);
    memset(blame->marks + first_guess, UNMARKED, board->step_count - first_guess);
    blame->members[0] = board->steps[resolve_last_level(blame, dead_end)].subject;
    size_t count = collect_earlier_levels(blame), kept = 1;
    for (size_t i = 1; i < count; i++)
        if (!follows(blame, step_of(board->fates[blame->members[i]]), 0))
            blame->members[kept++] = blame->members[i];
    return (struct list){blame->members, kept};
}
