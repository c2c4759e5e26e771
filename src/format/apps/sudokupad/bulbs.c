/* Each way from a bulb to a tip is a clue. A stroke that starts on another is a branch, and shares the cells
 * before the fork:
 *
 *     O---+---       O a b c
 *         |          O a d
 */
#include "format/apps/sudokupad/bulbs.h"

#include <stdlib.h>

struct limb {
    struct nn_path *path;
    struct nn_pad_figure *bulb; /* NULL until it is known to grow from one. */
    struct limb *parent;
    int fork;   /* The index of its first cell on the parent. */
    int length; /* From the bulb to its tip. */
    bool is_continued;
};

struct forest {
    struct limb *limbs; /* One for each path. */
    struct limb *limb_on[NN_MAX_CELLS];
};

static void plant(struct forest *forest, struct limb *limb, struct nn_path *path, struct nn_pad_figure *bulb) {
    limb->path = path;
    limb->bulb = bulb;
    limb->length += path->count;
    for (int i = 1; i < path->count; i++)
        if (!forest->limb_on[path->cells[i]])
            forest->limb_on[path->cells[i]] = limb;
}

static bool graft(struct forest *forest, struct limb *limb, struct nn_path *path, bool may_differ_in_width) {
    if (!forest->limb_on[path->cells[0]] && !path->head && forest->limb_on[nn_last_cell(path)])
        nn_reverse_path(path);
    struct limb *parent = forest->limb_on[path->cells[0]];
    if (!parent || (path->starts_short && !path->head) || parent->length + path->count > NN_LONGEST_PATH ||
        !(may_differ_in_width ? nn_are_alike(parent->path->stroke->ink, path->stroke->ink)
                              : nn_have_one_style(parent->path, path)))
        return false;
    *limb = (struct limb){
        .parent = parent, .fork = nn_index_on(parent->path, path->cells[0]), .length = parent->length};
    parent->is_continued |= limb->fork == parent->path->count - 1;
    plant(forest, limb, path, parent->bulb);
    return true;
}

static void graft_all(struct forest *forest, struct nn_paths *paths, bool are_arrows) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < paths->count; i++)
            if (!forest->limbs[i].bulb && nn_is_unread_path(&paths->at[i]) &&
                (are_arrows || !paths->at[i].head))
                has_grown |= graft(forest, &forest->limbs[i], &paths->at[i], are_arrows);
    }
}

/* The cells after the first of the whole tree, up to one of this limb's. */
static void draft_way(struct nn_clue_draft *draft, const struct limb *limb, int last) {
    if (limb->parent)
        draft_way(draft, limb->parent, limb->fork);
    nn_draft_stretch(draft, limb->path, 1, last);
}

static int root_of(const struct limb *limb) {
    return limb->parent ? root_of(limb->parent) : limb->path->cells[0];
}

static void take_limb(struct nn_recognition *in, const struct limb *tip, struct nn_rule_choice choice) {
    draft_way(&in->draft, tip, tip->path->count - 1);
    if (!nn_take_clue(in, tip->path->stroke, choice))
        return;
    tip->bulb->is_read = true;
    if (tip->path->head)
        tip->path->head->is_read = true;
    for (const struct limb *limb = tip; limb; limb = limb->parent)
        limb->path->stroke->is_read = true;
}

static bool make_forest(struct nn_recognition *in, struct forest *forest, const struct nn_paths *paths) {
    *forest = (struct forest){.limbs = calloc(2 * (size_t)paths->count + 1, sizeof *forest->limbs)};
    in->out_of_memory |= !forest->limbs;
    return forest->limbs;
}

/* ---- Arrows ---- */

static struct nn_pad_figure *circle_on(const struct nn_paths *paths, int cell) {
    return paths->rings[cell] ? paths->rings[cell] : paths->discs[cell];
}

/* A line may start in the far cell of a pill. */
static void leave_bulb(const struct nn_paths *paths, struct nn_path *path) {
    const struct nn_pad_figure *bulb = circle_on(paths, path->cells[0]);
    nn_reverse_path(path);
    while (path->count > 2 && circle_on(paths, path->cells[path->count - 2]) == bulb)
        path->count--;
    nn_reverse_path(path);
}

static void take_arrow(struct nn_recognition *in, const struct nn_paths *paths, const struct limb *limb) {
    const struct nn_pad_figure *bulb = limb->bulb;
    for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++)
        if (paths->rings[cell] == bulb || paths->discs[cell] == bulb)
            nn_draft_cell(&in->draft, cell);
    struct nn_rule_choice choice = nn_usual_choice(NN_SHOW_ARROW);
    choice.value = (int)in->draft.cell_count;
    take_limb(in, limb, choice);
}

void nn_recognise_arrows(struct nn_recognition *in, struct nn_paths *paths) {
    struct forest forest;
    if (!make_forest(in, &forest, paths))
        return;
    /* A trunk has no head of its own, but a line from circle to circle is none. */
    for (int i = 0; i < paths->count; i++) {
        struct nn_path *path = &paths->at[i];
        struct nn_pad_figure *ring = paths->rings[path->cells[0]];
        bool is_trunk = ring && nn_are_alike(ring->ink, path->stroke->ink) && !paths->rings[nn_last_cell(path)];
        if (nn_is_unread_path(path) && (path->head || is_trunk) && circle_on(paths, path->cells[0])) {
            leave_bulb(paths, path);
            plant(&forest, &forest.limbs[i], path, circle_on(paths, path->cells[0]));
        }
    }
    graft_all(&forest, paths, true);
    for (int i = 0; i < paths->count; i++)
        if (forest.limbs[i].bulb && paths->at[i].head)
            take_arrow(in, paths, &forest.limbs[i]);
    free(forest.limbs);
}

/* ---- Thermometers ---- */

#define THERMOMETERS (NN_SIGN_OF(THERMOMETER) | NN_SIGN_OF(DOTTED_THERMOMETER))

/* A hollow bulb counts if the text speaks of thermometers, and the line does not join two circles. */
static struct nn_pad_figure *bulb_at(const struct nn_recognition *in, const struct nn_paths *paths,
                                     const struct nn_path *path, int index) {
    struct nn_pad_figure *disc = paths->discs[path->cells[index]], *ring = paths->rings[path->cells[index]];
    nn_pad_colour colour = path->stroke->ink;
    if (disc && nn_are_alike(disc->fill, colour))
        return disc;
    bool has_one_ring = !paths->rings[path->cells[0]] != !paths->rings[nn_last_cell(path)];
    return ring && (!ring->is_read || path->stroke->thickness > 10) && has_one_ring &&
                   nn_are_alike(ring->ink, colour) && nn_choose_rule(in, THERMOMETERS, colour).rule
               ? ring
               : NULL;
}

/* The index of the bulb, or -1. A thermometer may run through odd cells, and through the bulbs of others. */
static int find_bulb(const struct nn_recognition *in, const struct nn_paths *paths,
                     const struct nn_path *path) {
    nn_pad_colour colour = path->stroke->ink;
    struct nn_rule_choice as_line = nn_choose_rule(in, NN_SIGN_OF(COLOURED_LINE), colour);
    bool is_mentioned = nn_choose_rule(in, THERMOMETERS, colour).rule;
    int last = path->count - 1;
    if (path->head || (as_line.rule && !is_mentioned))
        return -1;
    const struct nn_pad_figure *at_start = bulb_at(in, paths, path, 0),
                               *at_end = bulb_at(in, paths, path, last);
    if (at_start || at_end)
        return at_start && (!at_end || at_start->width >= at_end->width) ? 0 : last;
    for (int i = 1; is_mentioned && !as_line.is_by_colour && i < last; i++)
        if (paths->discs[path->cells[i]] && bulb_at(in, paths, path, i))
            return i;
    return -1;
}

/* Makes the path start at the index. What came before, if anything, becomes a path of its own. */
static void start_at(struct nn_paths *paths, struct nn_path *path, int index) {
    if (index && index < path->count - 1) {
        struct nn_path *rest = &paths->at[paths->count++];
        *rest = *path;
        nn_reverse_path(rest);
        rest->count -= index;
        nn_reverse_path(rest);
    }
    if (index) {
        path->count = index + 1;
        nn_reverse_path(path);
    }
}

void nn_recognise_thermometers(struct nn_recognition *in, struct nn_paths *paths) {
    struct forest forest;
    if (!make_forest(in, &forest, paths))
        return;
    for (int i = 0; i < paths->count; i++) {
        struct nn_path *path = &paths->at[i];
        int index = nn_is_unread_path(path) ? find_bulb(in, paths, path) : -1;
        if (index < 0)
            continue;
        struct nn_pad_figure *bulb = bulb_at(in, paths, path, index);
        start_at(paths, path, index);
        plant(&forest, &forest.limbs[i], path, bulb);
    }
    graft_all(&forest, paths, false);
    for (const struct limb *limb = forest.limbs; limb < forest.limbs + paths->count; limb++)
        if (limb->bulb && !limb->is_continued) {
            nn_draft_cell(&in->draft, root_of(limb));
            take_limb(in, limb,
                      nn_choose_or_usual(in, THERMOMETERS, limb->path->stroke->ink, NN_SHOW_THERMOMETER));
        }
    free(forest.limbs);
}
