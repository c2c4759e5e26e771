/* The table of levels, and the ratings that each scale can give. */
#include "logic/levels.h"
#include "base/array.h"
#include "base/error.h"
#include "logic/scales.h"

#include <assert.h>
#include <string.h>

static const nonet_level levels[] = {
    {"easy", 0, 15}, {"medium", 16, 25}, {"hard", 26, 44}, {"expert", 45, 70}, {"extreme", 71, NN_UNRATABLE},
};

const nonet_level *nonet_level_at(size_t index) { return index < COUNT_OF(levels) ? &levels[index] : NULL; }

const nonet_level *nn_level_of(int rating) {
    const nonet_level *level = levels;
    while (rating > level->highest && level + 1 < levels + COUNT_OF(levels))
        level++;
    return level;
}

nonet_status nn_take_level(const char *name, const nonet_level **level, nonet_error *error) {
    for (size_t i = 0; (*level = nonet_level_at(i)); i++)
        if (!strcmp((*level)->name, name))
            return NONET_OK;
    return nn_fail(error, NONET_EINVAL, "there is no level '%.60s'", name);
}

/* ---- The ratings of the scales ---- */

/* Whether the puzzle may have a step of this rung. */
static bool suits(const struct rung *rung, int digits) {
    return nn_find_technique(rung->name)->scope != NN_ANY_UNITS || nn_suits_size(&rung->pattern, digits);
}

/* The rung of hidden singles has two ratings. */
static bool is_next_in_line(int lowest) {
    return lowest > HIDDEN_SINGLE_IN_BOX && lowest <= HIDDEN_SINGLE_IN_LINE;
}

int nn_next_variant_rating(int lowest, int digits, bool has_rules) {
    int next = is_next_in_line(lowest) ? HIDDEN_SINGLE_IN_LINE : 0;
    for (enum scale scale = UNITS_SCALE; scale < (has_rules ? SCALES : CLUES_SCALE); scale++) {
        struct rung room[MOST_RUNGS];
        struct ladder ladder = nn_variant_ladder(scale, room);
        for (const struct rung *rung = ladder.rungs; rung < ladder.rungs + ladder.count; rung++)
            if (rung->rating >= lowest && (!next || rung->rating < next) && suits(rung, digits))
                next = rung->rating;
    }
    return next;
}

int nn_next_rating(int lowest) {
    enum { FIRST_WITH_SURCHARGES = 45, HIGHEST_KNOWN = 119 };
    /* No step has a rating from `first` up to just below `next`. */
    static const struct { int first, next; } gaps[] = {{55, 56}, {63, 65}};
    if (is_next_in_line(lowest))
        return HIDDEN_SINGLE_IN_LINE;
    if (lowest >= FIRST_WITH_SURCHARGES) {
        for (size_t i = 0; i < COUNT_OF(gaps); i++)
            if (lowest >= gaps[i].first && lowest < gaps[i].next)
                lowest = gaps[i].next;
        return lowest <= HIGHEST_KNOWN ? lowest : 0;
    }
    const struct rung *rung = nn_explainer_ladder.rungs;
    while (rung->rating < lowest)
        rung++;
    return rung->rating;
}

int nn_rating_of(const struct nn_technique *technique) {
    const struct ladder *ladder = &nn_explainer_ladder;
    for (const struct rung *rung = ladder->rungs; rung < ladder->rungs + ladder->count; rung++)
        if (rung->name && !strcmp(rung->name, technique->name))
            return rung->rating;
    return 0;
}

/* The hardest technique that an explanation needs in place of a rung. A direct step is explained as its plain
 * form and a single. */
static const struct nn_technique *explained_as(const struct rung *rung) {
    static const char prefix[] = "direct-";
    bool is_direct = strncmp(rung->name, prefix, strlen(prefix)) == 0;
    const struct nn_technique *technique =
        nn_find_technique(is_direct ? rung->name + strlen(prefix) : rung->name);
    assert(technique);
    return technique;
}

bool nn_is_beyond(const struct nn_technique *technique, int rating) {
    const struct ladder *ladder = &nn_explainer_ladder;
    for (const struct rung *rung = ladder->rungs;
         rung < ladder->rungs + ladder->count && rung->rating <= rating; rung++)
        if (!rung->name || nn_technique_index(explained_as(rung)) >= nn_technique_index(technique))
            return false;
    return true;
}
