/* A sentence for each strong link. A weak link goes without saying, unless it takes a clue. */
#include "logic/links/tell_chain.h"
#include "logic/clues/tell.h"
#include "logic/phrases.h"

enum { MOST_IN_PROSE = 3 }; /* With more strong links, each gets a line. */

/* A group as cells. */
struct spot {
    int digit, count, cells[MOST_MEMBERS];
};

static struct spot spot_of(const struct scan *scan, int number) {
    const struct links *links = scan->workspace->links;
    const struct group *group = &links->groups.at[number];
    struct spot spot = {.digit = links->candidates.at[group->members[0]].digit, .count = group->count};
    for (int i = 0; i < group->count; i++)
        spot.cells[i] = links->candidates.at[group->members[i]].cell;
    return spot;
}

/* Returns a clue that the weak link takes, or NN_NO_CLUE. */
static int show_weak_link(struct scan *scan, int from, int to) {
    const struct group *a = &scan->workspace->links->groups.at[from],
                       *b = &scan->workspace->links->groups.at[to];
    int named = NN_NO_CLUE;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            named = first_clue(named, nn_show_rivalry(scan, a->members[i], b->members[j]));
    struct spot first = spot_of(scan, from), second = spot_of(scan, to);
    nn_show_link(scan, first.cells[0], first.digit, second.cells[0], second.digit, false);
    return named;
}

static void show_spot(struct scan *scan, const struct spot *spot, nonet_role role, const char *link) {
    if (!scan->wants_words)
        return;
    nn_write_words(scan->workspace, &scan->draft.notation, "%s(%d)", link, spot->digit);
    for (int i = 0; i < spot->count; i++) {
        nn_show(scan, spot->cells[i], nn_digit(spot->digit), role);
        nn_write_words(scan->workspace, &scan->draft.notation, i ? ",%c" : "%c", spot->cells[i]);
    }
}

static void tell_set(struct scan *scan, const struct strong_link *link, const struct spot *from,
                     const struct spot *to) {
    nn_digits digits = 0;
    EACH_BIT(place, link->places) {
        int cell = cell_at(scan->board, link->source, place);
        digits |= marks(scan->board, cell);
        nn_rely(scan, cell, 0);
    }
    nn_show_house(scan, link->source);
    if (from->count == bit_count(link->places))
        nn_tell(scan, "they");
    else
        nn_tell(scan, "%P", link->source, link->places);
    nn_tell(scan, " are left with %D, which puts %d in %X", digits & ~nn_digit(from->digit), to->digit,
            to->cells, to->count);
}

static void tell_strong_link(struct scan *scan, const struct strong_link *link, const struct spot *from,
                             const struct spot *to, bool follows_cell) {
    nn_show_link(scan, from->cells[0], from->digit, to->cells[0], to->digit, true);
    if (link->kind == OF_CELL) {
        nn_rely(scan, link->source, 0);
        nn_tell(scan, "%s is %d", follows_cell ? "it" : "that cell", to->digit);
    } else if (link->kind == OF_HOUSE) {
        nn_rely(scan, set_of(scan->board, link->source, to->digit), 0);
        nn_show_house(scan, link->source);
        nn_tell(scan, "the %d of %h is in %X", to->digit, link->source, to->cells, to->count);
    } else if (link->kind == OF_CLUE) {
        const struct condition *condition = &scan->board->layout->conditions.at[link->source];
        nn_use_condition(scan, condition);
        nn_tell(scan, "%K needs %d in %X", condition->clue, to->digit, to->cells, to->count);
    } else {
        tell_set(scan, link, from, to);
    }
}

static void tell_ends(struct scan *scan, int first, int last) {
    const struct links *links = scan->workspace->links;
    int clue = NN_NO_CLUE;
    for (int end = 0; end < 2; end++) {
        const struct group *group = &links->groups.at[end ? last : first];
        for (int i = 0; i < group->count; i++)
            clue = first_clue(clue, nn_show_rivalry_with_effects(scan, group->members[i]));
    }
    struct spot a = spot_of(scan, first), b = spot_of(scan, last);
    if (scan->draft.effects.at->places)
        nn_tell(scan, "That contradicts the start, so ");
    else if (first == last)
        nn_tell(scan, "That contradicts the start, so %X is %d. Therefore ", a.cells, a.count, a.digit);
    else
        nn_tell(scan, "So %X is %d, or else %X is %d. Either way, ", a.cells, a.count, a.digit, b.cells,
                b.count, b.digit);
    nn_tell_means(scan, clue);
}

void nn_tell_linked_chain(struct scan *scan, const struct chain_part *parts, int length) {
    if (!scan->wants_words && !scan->wants_premises)
        return;
    scan->draft.focus = spot_of(scan, parts->from).cells[0];
    for (int i = 0; i < length; i++) {
        struct spot from = spot_of(scan, parts[i].from), to = spot_of(scan, parts[i].link->to);
        int clue = i ? show_weak_link(scan, parts[i - 1].link->to, parts[i].from) : NN_NO_CLUE;
        show_spot(scan, &from, NONET_COUNTERPART, i ? "-" : "");
        show_spot(scan, &to, NONET_PART, "=");
        if (length > MOST_IN_PROSE)
            nn_tell_new_line(scan);
        if (clue == NN_NO_CLUE)
            nn_tell(scan, "%s %A %s not %d, ", i ? "Then" : "If", from.cells, from.count,
                    from.count > 1 ? "are" : "is", from.digit);
        else
            nn_tell(scan, "Then %K keeps %d out of %A, ", clue, from.digit, from.cells, from.count);
        nn_tell(scan, i ? "so " : "");
        tell_strong_link(scan, parts[i].link, &from, &to, clue == NN_NO_CLUE);
        nn_tell(scan, ". ");
    }
    tell_ends(scan, parts->from, parts[length - 1].link->to);
}
