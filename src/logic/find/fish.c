/* Fish with fins, or with boxes among their houses.
 *
 * Each of n base houses needs the digit. If no two of them share a candidate, that makes n copies of it. If all
 * their candidates lie in n cover houses, which have room for just n copies, then the covers lose the digit
 * everywhere else.
 *
 * A candidate that spoils this is a fin: no cover holds it, or two bases share it. Either a fin is true, or
 * none is and the fish stands. So a cell still loses the digit if the fish would take it and it sees every fin.
 *
 *     . 5 . | F 5 . | . . .      The bases are rows 1 and 4, and the covers are columns 2 and 5.
 *           |   x   |            If the fin F is 5, no x is, since they share its box.
 *           |   x   |            If it is not, no x is either, by the X-wing.
 *     ------+-------+------
 *     . 5 . | . 5 . | . . .
 *
 * The search chooses the bases, and then covers their cells one by one. It keeps the cells that could still
 * lose the digit, the targets, and turns back when there are none. */
#include "logic/find/fish.h"
#include "logic/find/templates.h"

enum { BOXES = 0777, COLUMNS = 0777 << FIRST_COLUMN, ROWS = 0777 << FIRST_ROW, MAX_SIBLINGS = 64 };

struct fish {
    uint32_t covers;
    cell_set fins, targets;
    bool is_wanted;
};

struct fish_search {
    struct scan *scan;
    int digit;
    cell_set plane;
    uint32_t cover_choice;
    uint32_t bases;
    cell_set body;
    struct fish siblings[MAX_SIBLINGS]; /* For Siamese fish: those found so far on these bases. */
    int sibling_count;
};

/* FRANKEN, MUTANT or neither. */
static unsigned shape_of(uint32_t bases, uint32_t covers) {
    if ((bases & COLUMNS || covers & ROWS) && (bases & ROWS || covers & COLUMNS))
        return MUTANT;
    return (bases | covers) & BOXES ? FRANKEN : 0;
}

static bool is_wanted(const struct fish_search *search, const struct fish *fish) {
    unsigned variant = search->scan->variant, shape = shape_of(search->bases, fish->covers);
    if (shape != (variant & (FRANKEN | MUTANT)) || any(fish->fins) != !!(variant & (FINNED | SASHIMI)))
        return false;
    bool is_sashimi = false; /* Without its fins, a base would be down to one candidate. */
    EACH_BIT(base, search->bases)
        is_sashimi |= !several(search->scan->grid->houses[base] & search->body & ~fish->fins);
    return shape || is_sashimi == !!(variant & SASHIMI);
}

static void tell_fish(const struct fish_search *search, const struct fish *fish) {
    struct scan *scan = search->scan;
    int digit = search->digit;
    EACH_BIT(cover, fish->covers)
        nn_show_house(scan, cover);
    nn_show_in(scan, search->body & ~fish->fins, nn_digit(digit), NONET_PART);
    nn_show_in(scan, fish->fins, nn_digit(digit), NONET_FIN);
    if (!any(fish->fins)) {
        nn_tell(scan, "All their places for it lie in %H, which uses up the %d of each of those. ",
                fish->covers, digit);
        return;
    }
    bool one = !several(fish->fins);
    nn_tell(scan,
            "Apart from the fin%s %C, all their places for it lie in %H. If %s %d, they use up the %d of each "
            "of those; otherwise "
            "%s rules out the cells that it sees. ",
            one ? "" : "s", fish->fins, fish->covers, one ? "the fin is not" : "no fin is", digit, digit,
            one ? "the fin" : "that fin");
}

static bool keep_fish(const struct fish_search *search, const struct fish *fish, const struct fish *twin) {
    struct scan *scan = search->scan;
    nn_strike_in(scan, twin ? fish->targets | twin->targets : fish->targets, nn_digit(search->digit));
    bool has_idle_half = twin && (within(twin->targets, fish->targets) || within(fish->targets, twin->targets));
    if (!nn_qualifies(scan, 1 + cell_count(fish->fins) + has_idle_half * CELLS))
        return false;
    EACH_BIT(base, search->bases) {
        nn_rely(scan, set_of(scan->board, base, search->digit), 0);
        nn_show_house(scan, base);
    }
    scan->draft.focus_count = scan->order;
    nn_tell(scan, "%H each need their own %d. ", search->bases, search->digit);
    if (twin) {
        tell_fish(search, twin);
        nn_tell(scan, "There is a second way to see it. ");
    }
    tell_fish(search, fish);
    nn_tell(scan, any(fish->fins) ? "Either way, " : "So ");
    return nn_submit(scan);
}

/* Two finned fish on the same bases are Siamese if they differ in one cover, and in what they remove.
 * The pair takes its name from either. */
static bool pair_up(struct fish_search *search, const struct fish *fish) {
    for (const struct fish *twin = search->siblings; twin < search->siblings + search->sibling_count; twin++)
        if ((fish->is_wanted || twin->is_wanted) && two_bits(twin->covers ^ fish->covers) &&
            !same(twin->targets, fish->targets) && keep_fish(search, fish, twin))
            return true;
    if (search->sibling_count < MAX_SIBLINGS)
        search->siblings[search->sibling_count++] = *fish;
    return false;
}

static bool try_fish(struct fish_search *search, struct fish fish) {
    cell_set once = NO_CELLS, twice = NO_CELLS;
    EACH_BIT(cover, fish.covers) {
        twice |= once & search->scan->grid->houses[cover];
        once |= search->scan->grid->houses[cover];
    }
    fish.targets &= (once & ~search->body) | twice;
    if (!any(fish.targets))
        return false;
    fish.is_wanted = is_wanted(search, &fish);
    if (search->scan->variant & SIAMESE)
        return any(fish.fins) && pair_up(search, &fish);
    return fish.is_wanted && keep_fish(search, &fish, NULL);
}

/* The first cell that is `left` gets one of its houses as a cover, or becomes a fin. */
static bool choose_covers(struct fish_search *search, struct fish fish, cell_set left, uint32_t choice,
                          int needed) {
    if (!any(left))
        return !needed && try_fish(search, fish);
    const struct grid9 *grid = search->scan->grid;
    int cell = first_cell(left);
    EACH_BIT(house, needed ? houses_of(cell) & choice : 0) {
        choice &= ~bit(house);
        struct fish larger = fish;
        larger.covers |= bit(house);
        if (choose_covers(search, larger, left & ~grid->houses[house], choice, needed - 1))
            return true;
    }
    fish.fins |= only(cell);
    fish.targets &= grid->peers[cell];
    return search->scan->variant & (FINNED | SASHIMI) && any(fish.targets) &&
           choose_covers(search, fish, but_first(left), choice, needed);
}

static bool choose_bases(struct fish_search *search, struct fish fish, uint32_t choice, int needed) {
    struct scan *scan = search->scan;
    if (!needed) {
        search->sibling_count = 0;
        return nn_should_halt(scan->workspace, 1) ||
               choose_covers(search, fish, search->body & ~fish.fins, search->cover_choice & ~search->bases,
                             scan->order);
    }
    uint32_t bases = search->bases;
    cell_set body = search->body;
    EACH_BIT(base, choice) {
        cell_set cells = search->plane & scan->grid->houses[base];
        struct fish larger = {.fins = fish.fins | (cells & body),
                              .targets = fish.targets & nn_seeing_all(scan->grid, cells & body)};
        if (!any(cells & ~body) || !any(larger.targets))
            continue;
        search->bases = bases | bit(base);
        search->body = body | cells;
        if (choose_bases(search, larger, choice & (bit(base) - 1), needed - 1))
            return true;
    }
    return false;
}

static bool search_digit(struct scan *scan, int digit, uint32_t base_choice, uint32_t cover_choice) {
    const struct templates *templates = nn_templates(scan->workspace, scan->board, digit);
    if (same(templates->plane, templates->in_some))
        return false;
    struct fish_search search = {
        .scan = scan, .digit = digit, .plane = templates->plane, .cover_choice = cover_choice};
    return choose_bases(&search, (struct fish){.targets = templates->plane & ~templates->in_some}, base_choice,
                        scan->order);
}

bool nn_find_fish(struct scan *scan) {
    uint32_t boxes = scan->variant & FRANKEN ? BOXES : 0, all = BOXES | COLUMNS | ROWS;
    for (int digit = 1; digit <= 9; digit++)
        if (scan->variant & MUTANT ? search_digit(scan, digit, all, all)
                                   : search_digit(scan, digit, ROWS | boxes, COLUMNS | boxes) ||
                                         search_digit(scan, digit, COLUMNS | boxes, ROWS | boxes))
            return true;
    return false;
}
