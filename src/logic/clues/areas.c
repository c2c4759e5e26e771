/* Areas grow a house at a time, so the smallest come first. */
#include "logic/clues/areas.h"
#include "logic/clues/sums.h"

static void add_area(struct scan *scan, struct area area) {
    struct clue_memory *memory = scan->workspace->clues;
    for (size_t i = memory->areas.count;
         i-- && bit_count(memory->areas.at[i].houses) == bit_count(area.houses);)
        if (memory->areas.at[i].first == area.first && memory->areas.at[i].houses == area.houses)
            return;
    APPEND(scan->workspace, memory->areas, area);
}

static void add_runs(struct scan *scan, enum house_kind kind, int length) {
    const struct layout *layout = scan->board->layout;
    for (int line = layout->first[kind]; line < layout->first[kind + 1]; line++)
        if ((line - layout->first[kind]) % layout->digits + length <= layout->digits)
            add_area(scan, (struct area){line, nn_all_digits(length)});
}

/* For each region, those with which it shares a cage. Regions are the first houses. */
static void find_neighbours(const struct clue_memory *memory, uint32_t *neighbours) {
    const struct layout *layout = memory->layout;
    for (size_t i = 0; i < memory->cages.count; i++) {
        const struct condition *cage = memory->cages.at[i];
        uint32_t regions = 0;
        for (int j = 0; j < cage->cell_count; j++) {
            int region = region_of(layout, cage->cells[j]);
            regions |= region < 0 ? 0 : bit(region);
        }
        EACH_BIT(region, regions)
            neighbours[region] |= regions;
    }
}

/* Adds a neighbour to each area of regions that is one house short of this size. */
static void grow_regions(struct scan *scan, const uint32_t *neighbours, int size) {
    const struct clue_memory *memory = scan->workspace->clues;
    for (size_t i = 0; i < memory->areas.count; i++) {
        struct area area = memory->areas.at[i];
        if (area.first >= 32 || kind_of(scan->board, area.first) != BOX || bit_count(area.houses) != size - 1)
            continue;
        uint32_t own = area.houses << area.first, beside = 0;
        EACH_BIT(region, own)
            beside |= neighbours[region];
        EACH_BIT(region, beside & ~own)
            add_area(scan, (struct area){0, own | bit(region)});
    }
}

void nn_list_areas(struct scan *scan) {
    struct clue_memory *memory = scan->workspace->clues;
    const struct layout *layout = memory->layout;
    memory->cages.count = memory->areas.count = 0;
    for (int i = 0; i < layout->conditions.primitive_count; i++)
        if (nn_is_plain_sum(&layout->conditions.at[i]))
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
            APPEND(scan->workspace, memory->cages, &layout->conditions.at[i]);
    if (!memory->cages.count)
        return;
    uint32_t neighbours[32] = {0};
    find_neighbours(memory, neighbours);
    for (int house = 0; house < layout->house_count; house++)
        APPEND(scan->workspace, memory->areas, (struct area){house, 1});
    int most_regions = layout->first[BOX + 1] <= 9 ? 4 : 2;
    for (int size = 2; size <= layout->digits; size++) {
        if (size <= most_regions)
            grow_regions(scan, neighbours, size);
        add_runs(scan, ROW, size);
        add_runs(scan, COLUMN, size);
    }
}
