/* Pointing, finned fish and colours, in which any rival stands for a candidate that "sees" another. */
#include "logic/links/patterns.h"
#include "logic/find/choose.h"
#include "logic/find/colors.h"
#include "logic/links/links.h"

#include <string.h>

static int number_at(const struct scan *scan, int house, int place, int digit) {
    return number_of(scan->workspace->links, cell_at(scan->board, house, place), digit);
}

/* ---- Indirect pointing ---- */

/* One of a digit's places in a house is true, so a rival of them all is false. It may see one place along a
 * row and another by a knight's move, or be a digit that a dot keeps from each. */
static bool try_pointing(struct scan *scan, int house, int digit, uint64_t *common) {
    const struct links *links = scan->workspace->links;
    nn_digits at = places(scan->board, house, digit);
    memset(common, 0xff, (size_t)links->words * sizeof *common);
    EACH_BIT(place, at) {
        const uint64_t *rivals = rivals_of(links, number_at(scan, house, place, digit));
        for (int word = 0; word < links->words; word++)
            common[word] &= rivals[word];
    }
    nn_strike_common(scan, common, common);
    if (!nn_qualifies(scan, scan->for_rating ? 0 : bit_count(at)))
        return false;
    int cells[NONET_MAX_SIZE], count = 0, clue = NN_NO_CLUE;
    nn_rely(scan, set_of(scan->board, house, digit), 0);
    nn_show_house(scan, house);
    nn_show_at(scan, house, at, nn_digit(digit), NONET_PART);
    EACH_BIT(place, at) {
        clue = first_clue(clue, nn_show_rivalry_with_effects(scan, number_at(scan, house, place, digit)));
        cells[count++] = cell_at(scan->board, house, place);
    }
    nn_tell(scan, "In %h, %d is in %X. %s, ", house, digit, cells, count,
            count == 2 ? "Either way" : "Whichever it is");
    nn_tell_means(scan, clue);
    return nn_submit(scan);
}

bool nn_find_indirect_pointing(struct scan *scan) {
    const struct board *board = scan->board;
    uint64_t *common = nn_links_of(scan) ? nn_spare_rows(scan, 1) : NULL;
    for (int house = 0; common && house < board->layout->house_count; house++)
        for (int digit = 1; digit <= board->digits; digit++)
            if (several_bits(places(board, house, digit)) && try_pointing(scan, house, digit, common))
                return true;
    return false;
}

/* ---- Finned fish ---- */

/* If the target were true, n lines would keep the digit only in n - 1 cross lines. The target's own cross line
 * is the fish's last cover, and its other rivals in those lines are the fins. */
struct fish {
    int target, first_base, first_cover, own_cover;
};

static bool visit_fish(const struct subset_search *search, uint32_t bases, nn_digits covers) {
    struct scan *scan = search->scan;
    const struct fish *fish = search->context;
    struct candidate target = scan->workspace->links->candidates.at[fish->target];
    int fins[4 * NONET_MAX_SIZE], fin_count = 0;
    covers |= bit(fish->own_cover);
    EACH_BIT(base, bases)
        EACH_BIT(place, places(scan->board, fish->first_base + base, target.digit) & ~covers)
            fins[fin_count++] = cell_at(scan->board, fish->first_base + base, place);
    if (fin_count)
        nn_strike(scan, target.cell, nn_digit(target.digit));
    if (!nn_qualifies(scan, fin_count))
        return false;
    int clue = NN_NO_CLUE;
    EACH_BIT(base, bases) {
        nn_rely(scan, set_of(scan->board, fish->first_base + base, target.digit), 0);
        nn_show_house(scan, fish->first_base + base);
        nn_show_at(scan, fish->first_base + base, covers, nn_digit(target.digit), NONET_PART);
    }
    EACH_BIT(cover, covers)
        nn_show_house(scan, fish->first_cover + cover);
    for (int i = 0; i < fin_count; i++) {
        clue = first_clue(clue, nn_show_rivalry(scan, fish->target,
                                                number_of(scan->workspace->links, fins[i], target.digit)));
        nn_show(scan, fins[i], nn_digit(target.digit), NONET_FIN);
    }
    scan->draft.focus_count = scan->order;
    nn_tell(scan, "%L each need their own %d. Unless %X is %d, they use up the %d of %L. Either way, ",
            fish->first_base, bases, target.digit, fins, fin_count, target.digit, target.digit,
            fish->first_cover, covers);
    nn_tell_means(scan, clue);
    return nn_submit(scan);
}

static bool try_target(struct scan *scan, int first_base, int first_cover, int own_base, int own_cover,
                       int digit) {
    struct fish fish = {number_at(scan, first_base + own_base, own_cover, digit), first_base, first_cover,
                        own_cover};
    const uint64_t *rivals = rivals_of(scan->workspace->links, fish.target);
    nn_digits kept[NONET_MAX_SIZE];
    uint32_t usable = 0;
    for (int line = 0; line < scan->board->digits; line++) {
        kept[line] = places(scan->board, first_base + line, digit);
        EACH_BIT(place, kept[line])
            kept[line] &=
                is_in(rivals, number_at(scan, first_base + line, place, digit)) ? ~bit(place) : kept[line];
        usable |= line != own_base && kept[line] && bit_count(kept[line]) < scan->order ? bit(line) : 0;
    }
    return nn_choose(&(struct subset_search){scan, kept, scan->order - 1, visit_fish, digit, &fish}, usable,
                     scan->order, 0, 0);
}

static bool search_lines(struct scan *scan, int first_base, int first_cover) {
    for (int digit = 1; digit <= scan->board->digits; digit++)
        for (int line = 0; line < scan->board->digits; line++)
            EACH_BIT(place, places(scan->board, first_base + line, digit))
                if (try_target(scan, first_base, first_cover, line, place, digit))
                    return true;
    return nn_should_halt(scan->workspace, 100);
}

bool nn_find_linked_fish(struct scan *scan) {
    const struct layout *layout = scan->board->layout;
    for (int grid = 0; grid < layout->grid_count && nn_links_of(scan); grid++) {
        int row = layout->first[ROW] + grid * layout->digits,
            column = layout->first[COLUMN] + grid * layout->digits;
        if (search_lines(scan, row, column) || search_lines(scan, column, row))
            return true;
    }
    return false;
}

/* ---- Colours. find/colors.c says why they hold. ---- */

struct cluster {
    int digit, count[2], cells[2][NN_MAX_CELLS];
    uint64_t *members[2], *rivals[2];
};

/* The other place for the digit in the cell's house of this index, if that has just two; else NN_NO_CELL. */
static int partner_of(const struct board *board, int cell, int index, int digit) {
    struct membership member = board->layout->memberships[cell].at[index];
    nn_digits at = places(board, member.house, digit);
    return two_bits(at) ? cell_at(board, member.house, first_bit(at & ~bit(member.place))) : NN_NO_CELL;
}

static void paint(const struct scan *scan, struct cluster *cluster, uint64_t *painted, int cell, int color) {
    const struct links *links = scan->workspace->links;
    int number = number_of(links, cell, cluster->digit);
    if (is_in(painted, number))
        return;
    put_in(painted, number);
    put_in(cluster->members[color], number);
    cluster->cells[color][cluster->count[color]++] = cell;
    for (int word = 0; word < links->words; word++)
        cluster->rivals[color][word] |= rivals_of(links, number)[word];
    for (int i = 0; i < scan->board->layout->memberships[cell].count; i++)
        if (partner_of(scan->board, cell, i, cluster->digit) != NN_NO_CELL)
            paint(scan, cluster, painted, partner_of(scan->board, cell, i, cluster->digit), !color);
}

/* Returns one of the clues by which the colour rules out the effects. */
static int show_color(struct scan *scan, const struct cluster *cluster, int color) {
    int digit = cluster->digit, clue = NN_NO_CLUE;
    for (const int *cell = cluster->cells[color]; cell < cluster->cells[color] + cluster->count[color];
         cell++) {
        const struct memberships *memberships = &scan->board->layout->memberships[*cell];
        for (int i = 0; !color && i < memberships->count; i++) {
            int partner = partner_of(scan->board, *cell, i, digit);
            if (partner == NN_NO_CELL)
                continue;
            nn_rely(scan, set_of(scan->board, memberships->at[i].house, digit), 0);
            nn_show_house(scan, memberships->at[i].house);
            nn_show_link(scan, *cell, digit, partner, digit, true);
        }
        nn_show(scan, *cell, nn_digit(digit), color ? NONET_COUNTERPART : NONET_PART);
        clue = first_clue(clue,
                          nn_show_rivalry_with_effects(scan, number_of(scan->workspace->links, *cell, digit)));
    }
    return clue;
}

static bool keep_colors(struct scan *scan, const struct cluster *cluster) {
    struct nn_effect *effects = scan->draft.effects.at;
    int clashing[2] = {0}, digit = cluster->digit;
    for (size_t i = 0; scan->variant == WRAP && i < scan->draft.effects.count; i++)
        for (size_t j = 0; j < i; j++)
            if (is_in(rivals_of(scan->workspace->links,
                                number_of(scan->workspace->links, effects[i].cell, digit)),
                      number_of(scan->workspace->links, effects[j].cell, digit))) {
                clashing[0] = effects[j].cell;
                clashing[1] = effects[i].cell;
            }
    if (!nn_qualifies(scan, cluster->count[0] + cluster->count[1]))
        return false;
    int clue = show_color(scan, cluster, 0);
    clue = first_clue(clue, show_color(scan, cluster, 1));
    scan->draft.focus = cluster->cells[0][0];
    nn_tell(scan, "Follow the units that have just two places for %d: it is either in %A, or else in %A. ",
            digit, cluster->cells[0], cluster->count[0], cluster->cells[1], cluster->count[1]);
    if (scan->variant == WRAP) {
        nn_tell(scan, "But %A cannot both be %d, so ", clashing, 2, digit);
    } else {
        nn_tell(scan, "Either way, ");
        nn_tell_means(scan, clue);
    }
    return nn_submit(scan);
}

static bool try_cluster(struct scan *scan, const struct cluster *cluster) {
    int length = scan->workspace->links->words;
    if (!cluster->count[1])
        return false;
    if (scan->variant == TRAP) {
        for (int word = 0; word < length; word++)
            cluster->rivals[0][word] &= ~(cluster->members[0][word] | cluster->members[1][word]);
        nn_strike_common(scan, cluster->rivals[0], cluster->rivals[1]);
        return keep_colors(scan, cluster);
    }
    for (int color = 0; color < 2; color++)
        for (int word = 0; word < length; word++)
            if (cluster->members[color][word] & cluster->rivals[color][word]) {
                nn_strike_common(scan, cluster->members[color], cluster->members[color]);
                return keep_colors(scan, cluster);
            }
    return false;
}

bool nn_find_linked_colors(struct scan *scan) {
    const struct links *links = nn_links_of(scan);
    uint64_t *painted = links ? nn_spare_rows(scan, 5) : NULL;
    for (int number = 0; painted && number < links->count; number++) {
        size_t length = (size_t)links->words;
        struct cluster cluster;
        cluster.digit = links->candidates.at[number].digit;
        for (size_t color = 0; color < 2; color++) {
            cluster.count[color] = 0;
            cluster.members[color] = memset(painted + (1 + color) * length, 0, length * sizeof *painted);
            cluster.rivals[color] = memset(painted + (3 + color) * length, 0, length * sizeof *painted);
        }
        paint(scan, &cluster, painted, links->candidates.at[number].cell, 0);
        if (try_cluster(scan, &cluster))
            return true;
    }
    return false;
}
