/* The costs of cycles and plain chains, and the bounds that follow from them. */
#include "logic/forcing/pass.h"

int nn_cycle_surcharge(enum argument_kind kind, bool is_cycle, int size) {
    if (kind == MIXED)
        return 5 + nn_length_surcharge(size);
    return (is_cycle ? 0 : 1) + nn_length_surcharge(size);
}

int64_t nn_cycle_cost(enum argument_kind kind, bool is_cycle, int size) {
    int surcharge = nn_cycle_surcharge(kind, is_cycle, size);
    /* The scale adds tenths in floating point, and 6.7, 6.9, 7.2 and 7.4 fall just short when built on 6.6. */
    bool falls_short = surcharge == 2 || surcharge == 4 || surcharge == 7 || surcharge == 9;
    bool rounds_down = kind == ON_ONE_DIGIT && !is_cycle && falls_short;
    return ((int64_t)(2 * surcharge - rounds_down) * FACTS + size) * 8 + kind;
}

static int most_size(const struct pass *pass, unsigned variant, bool is_cycle) {
    const struct level *level = pass->level;
    int64_t to_beat = nn_cost_to_beat(level, -1);
    if (!(level->wanted.variant & variant))
        return 0;
    to_beat = pass->promised < to_beat ? pass->promised + 1 : to_beat;
    int size = to_beat == INT64_MAX ? FACTS : 2;
    while (size < FACTS && nn_cycle_cost(pass->of->kind, is_cycle, size + 2) < to_beat)
        size += 2;
    return size;
}

void nn_set_bounds(struct pass *pass) {
    pass->most_for_cycle = most_size(pass, pass->of->cycle, true);
    pass->most_for_chain = most_size(pass, pass->of->chain, false);
}

void nn_promise_chain(struct pass *pass, int size) {
    int64_t cost = nn_cycle_cost(pass->of->kind, false, size);
    pass->promised = cost < pass->promised ? cost : pass->promised;
    nn_set_bounds(pass);
}

struct pass nn_begin_pass(struct level *level, const struct pass_kind *of) {
    struct pass pass = {level, of, .promised = INT64_MAX};
    nn_set_bounds(&pass);
    return pass;
}
