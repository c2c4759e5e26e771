/* The batch kernel between rounds.
 *
 *     grids --> intake --> search --> outlet --> grids
 *                  '-------------------------------^
 *
 * Each lane is a depth-first search that guesses, backtracks, takes the next puzzle from the intake or, when
 * there is none, takes over part of another lane's tree. Text costs the same for one lane as for all, so
 * solutions gather in the outlet until there are enough for every lane. */
#include "solve/grid_text.h"
#include "solve/kernel/intake.h"

#include <string.h>

enum { NO_LANE = LANES, ROUNDS_BETWEEN_STOPS = 32 };

struct node {
    _Alignas(NN_WORKSPACE_ALIGNMENT) uint64_t chute[CHUTES]; /* One cache line. */
};

struct outlet {
    node_planes nodes;
    struct delivery deliveries[LANES];
    unsigned count;
};

/* A puzzle in the search. Its number is that of the lane that it started in, since no lane takes a new puzzle
 * once trees are being shared. Its lanes form a list in depth-first order, which is how the first solution in
 * that order is known, however the tree was shared out. */
struct job {
    size_t index;
    uint64_t solutions, lane_rounds; /* The latter only with further units. */
    size_t first_lane;
};

struct lane {
    uint16_t job, previous, next;
};

/* The guesses that a lane has still to try, LANES apart. `top` is beyond the latest. */
struct guesses {
    struct node *bottom, *top;
};

struct workspace {
    _Alignas(NN_WORKSPACE_ALIGNMENT) node_planes nodes; /* This also rounds the size, for aligned_alloc. */
    struct round round;
    lane_set late;    /* A solution is known that comes before all that these have left. */
    lane_set twinned; /* The latest guess was made in a node whose solutions have twins; see nn_choose. */
    nonet_batch batch;
    struct nn_search *search;
    struct job jobs[LANES];
    struct lane lanes[LANES + 1]; /* The last is a place for links to NO_LANE to be written. */
    struct guesses guesses[LANES];
    struct intake intake;
    struct outlet outlet;
    bits allowed[81][9];
    struct node stack[MAX_DEPTH][LANES]; /* Depth first, so that deep levels are never paged in. */
};

/* Volatile keeps a compiler from gathering these scattered words into vectors, which is slower. */
NN_INLINE void restore(node_planes *nodes, size_t lane, const volatile struct node *node) {
    UNROLLED(chute, CHUTES)
        *word_of(nodes, lane, chute) = node->chute[chute];
}

NN_INLINE void save(node_planes *nodes, size_t lane, volatile struct node *node) {
    UNROLLED(chute, CHUTES)
        node->chute[chute] = *word_of(nodes, lane, chute);
}

NN_INLINE void copy_node(node_planes *from, size_t from_lane, node_planes *to, size_t to_lane) {
    UNROLLED(chute, CHUTES)
        *word_of(to, to_lane, chute) = *word_of(from, from_lane, chute);
}

/* Solutions are written in the order in which they came, so a better one replaces an earlier. */
static void empty_outlet(struct outlet *outlet) {
    FOR_ISA(nn_to_planes)(&outlet->nodes);
    FOR_ISA(nn_write_grids)(&outlet->nodes, outlet->deliveries, outlet->count);
    outlet->count = 0;
}

/* ---- What a lane does with the outcome of a round ---- */

/* The choice of guesses knows nothing of further units, and can be very poor under them. */
NN_INLINE bool is_overdue(const struct job *job) {
    enum { PATIENCE = 50000, PATIENCE_PER_SOLUTION = 100 };
    return job->lane_rounds > PATIENCE + PATIENCE_PER_SOLUTION * job->solutions;
}

NN_INLINE bool is_alone(struct lane lane) { return lane.previous == NO_LANE && lane.next == NO_LANE; }

NN_APART void retire(struct workspace *work, lane_set lanes) {
    const nonet_batch batch = work->batch;
    work->round.active.all &= ~lanes.all;
    EACH_LANE(lane, lanes) {
        struct lane gone = work->lanes[lane];
        struct job *job = &work->jobs[gone.job];
        if (is_alone(gone)) {
            uint64_t limit = work->search->options.limit;
            nonet_verdict verdict = is_overdue(job) ? NONET_STOPPED : nn_verdict_of(job->solutions, limit);
            nn_batch_record(&batch, job->index, verdict, job->solutions, work->search);
            continue;
        }
        work->lanes[gone.next].previous = gone.previous;
        work->lanes[gone.previous].next = gone.next;
        if (gone.previous == NO_LANE)
            job->first_lane = gone.next;
    }
}

/* Passes on each solution that comes before all others that its puzzle has had. */
NN_APART void show_solutions(struct workspace *work, lane_set solved) {
    struct outlet *outlet = &work->outlet;
    solved.all &= ~work->late.all;
    EACH_LANE(lane, solved) {
        if (has_lane(&work->late, lane))
            continue;
        for (unsigned later = lane; later != NO_LANE; later = work->lanes[later].next)
            add_lane(&work->late, later);
        char *grid = solution_of(&work->batch, work->jobs[work->lanes[lane].job].index);
        __builtin_prefetch(grid, 1, 2);
        __builtin_prefetch(grid + 80, 1, 2);
        copy_node(&work->nodes, lane, &outlet->nodes, outlet->count);
        outlet->deliveries[outlet->count] = (struct delivery){outlet->count, grid};
        if (++outlet->count == LANES)
            empty_outlet(outlet);
    }
}

/* Returns the lanes that need not go on: enough solutions are known, and they could not find an earlier one. */
NN_APART lane_set count_solutions(struct workspace *work, lane_set solved) {
    uint64_t limit = work->search->options.limit, counted = 0;
    lane_set sated = {0};
    EACH_LANE(lane, solved) {
        struct job *job = &work->jobs[work->lanes[lane].job];
        uint64_t known = job->solutions + 1 + has_lane(&work->twinned, lane);
        known = known < limit ? known : limit;
        counted += known - job->solutions;
        job->solutions = known;
        add_lane_if(&sated, lane, known == limit);
        if (!is_alone(work->lanes[lane]) && known == limit)
            for (size_t other = job->first_lane; other != NO_LANE; other = work->lanes[other].next)
                add_lane(&sated, other);
    }
    work->search->result.solutions += counted;
    return (lane_set){sated.all & work->late.all};
}

/* Returns the lanes that had nothing left to try. It costs less to pop rubbish for those than to branch. */
NN_APART lane_set backtrack(struct workspace *work, lane_set lanes) {
    lane_set exhausted;
    for (size_t w = 0; w < WORDS; w++) {
        uint64_t empty = 0;
        for (uint64_t left = lanes.word[w]; left; left &= left - 1) {
            size_t lane = first_lane_in(w, left);
            struct guesses *guesses = &work->guesses[lane];
            uint64_t is_empty = -(uint64_t)(guesses->top == guesses->bottom);
            empty |= left & -left & is_empty;
            guesses->top -= LANES & ~is_empty;
            restore(&work->nodes, lane, guesses->top);
        }
        exhausted.word[w] = empty;
    }
    return exhausted;
}

/* Tries a digit in the first of its triads, in the first box of the chute where it has several. Two orders that
 * share a triad in the chute's first box are next to each other, and differ in its second. */
NN_INLINE void split(struct workspace *work, size_t lane, size_t chute, unsigned first_bit) {
    uint64_t *word = word_of(&work->nodes, lane, chute), before = *word;
    uint64_t orders = before & (uint64_t)077 << first_bit;
    uint64_t pair = orders & (uint64_t)3 << (__builtin_ctzll(orders) & ~1);
    uint64_t first = pair == orders ? orders & -orders : pair;
    struct node *other = work->guesses[lane].top;
    work->guesses[lane].top += LANES;
    save(&work->nodes, lane, other);
    other->chute[chute] = before ^ first;
    *word = before ^ orders ^ first;
}

/* Each digit's orders but for its first, so that only open digits have any. Every digit must have an order. */
NN_INLINE uint64_t spare_orders(uint64_t word) {
    const uint64_t all = ((uint64_t)1 << NODE_PLANES) - 1, firsts = all / 077;
    return word & (word - firsts) & all;
}

/* Of the two chutes that are parallel to the chosen one, just one is open. */
NN_INLINE void split_parallel(struct workspace *work, size_t lane, size_t chosen) {
    static const uint8_t parallel[CHUTES][2] = {{1, 2}, {0, 2}, {0, 1}, {4, 5}, {3, 5}, {3, 4}};
    uint64_t first = spare_orders(*word_of(&work->nodes, lane, parallel[chosen][0]));
    uint64_t second = spare_orders(*word_of(&work->nodes, lane, parallel[chosen][1]));
    split(work, lane, parallel[chosen][!first], (unsigned)__builtin_ctzll(first | second) / ORDERS * ORDERS);
}

NN_APART void guess(struct workspace *work, lane_set lanes, lane_set loose) {
    EACH_LANE(lane, lanes) {
        uint64_t choice = *word_of(&work->nodes, lane, 0);
        split(work, lane, choice >> CHOSEN_CHUTE, choice >> CHOSEN_BIT & 63);
    }
    loose.all &= lanes.all;
    EACH_LANE(lane, loose)
        split_parallel(work, lane, *word_of(&work->nodes, lane, 0) >> CHOSEN_CHUTE);
    work->search->result.guesses += count_lanes(lanes.all) + count_lanes(loose.all);
}

static void run_search_round(struct workspace *work) {
    struct round *round = &work->round;
    /* A longer count would come to the twin again, and most batches have none to find. */
    round->wants_twins =
        work->search->options.limit == 2 && !round->units && work->search->result.verdict >= NONET_MULTIPLE;
    FOR_ISA(nn_to_planes)(&work->nodes);
    FOR_ISA(nn_run_round)(&work->nodes, round);
    FOR_ISA(nn_to_words)(&work->nodes);
    show_solutions(work, round->solved);
    bits sated = count_solutions(work, round->solved).all;
    bits exhausted = backtrack(work, (lane_set){(round->dead.all | round->solved.all) & ~sated}).all;
    guess(work, (lane_set){round->stuck.all & ~sated}, round->loose);
    retire(work, (lane_set){sated | exhausted});
    work->twinned.all |= round->twinned.all & round->stuck.all;
    work->twinned.all &= round->active.all & ~(round->dead.all | round->solved.all);
}

/* ---- Work for idle lanes ---- */

NN_INLINE size_t take_first_lane(lane_set *set) {
    size_t w = 0;
    while (!set->word[w])
        w++;
    size_t lane = first_lane_in(w, set->word[w]);
    set->word[w] &= set->word[w] - 1;
    return lane;
}

NN_INLINE void clear_guesses(struct workspace *work, size_t lane) {
    work->guesses[lane].bottom = work->guesses[lane].top = &work->stack[0][lane];
}

NN_APART void start_puzzles(struct workspace *work) {
    struct intake *intake = &work->intake;
    lane_set idle = {~work->round.active.all}, stuck = {0}, loose = {0};
    for (unsigned to_word = 0, from_word = 0; to_word < WORDS && from_word < WORDS;) {
        uint64_t to = idle.word[to_word], from = intake->waiting.word[from_word], guessers = 0, twice = 0;
        for (; to && from; to &= to - 1, from &= from - 1) {
            size_t lane = first_lane_in(to_word, to), source = first_lane_in(from_word, from);
            struct job *job = &work->jobs[lane];
            job->index = intake->first + source;
            job->solutions = job->lane_rounds = 0;
            clear_guesses(work, lane);
            copy_node(&intake->nodes, source, &work->nodes, lane);
            guessers |= to & -to & -(uint64_t)has_lane(&intake->stuck, source);
            twice |= to & -to & -(uint64_t)has_lane(&intake->loose, source);
        }
        stuck.word[to_word] |= guessers;
        loose.word[to_word] |= twice;
        idle.word[to_word] = to;
        intake->waiting.word[from_word] = from;
        to_word += !to;
        from_word += !from;
    }
    work->late.all &= work->round.active.all;
    if (!work->batch.solutions) /* Where no solution is to be shown, none is better than another. */
        work->late.all = ~(bits){0};
    work->round.active.all = ~idle.all;
    guess(work, stuck, loose);
}

/* The oldest guess on a stack is the largest piece of work, and the last in depth-first order. */
static void share_work(struct workspace *work) {
    lane_set busy = work->round.active, idle = {~busy.all};
    unsigned idle_count = count_lanes(idle.all);
    EACH_LANE(lane, busy) {
        struct lane *giver = &work->lanes[lane];
        if (!idle_count)
            return;
        struct guesses *guesses = &work->guesses[lane];
        if (guesses->top == guesses->bottom)
            continue;
        size_t taker = take_first_lane(&idle);
        idle_count--;
        add_lane(&work->round.active, taker);
        remove_lane(&work->late, taker);
        add_lane_if(&work->late, taker, has_lane(&work->late, lane));
        restore(&work->nodes, taker, guesses->bottom);
        guesses->bottom += LANES;
        clear_guesses(work, taker);
        work->lanes[taker] = (struct lane){.job = giver->job, .previous = (uint16_t)lane, .next = giver->next};
        work->lanes[giver->next].previous = (uint16_t)taker;
        giver->next = (uint16_t)taker;
    }
}

/* ---- The whole batch ---- */

static void give_up_overdue(struct workspace *work) {
    lane_set overdue = {0};
    EACH_LANE(lane, work->round.active)
        work->jobs[work->lanes[lane].job].lane_rounds += ROUNDS_BETWEEN_STOPS;
    EACH_LANE(lane, work->round.active)
        if (is_overdue(&work->jobs[work->lanes[lane].job]))
            add_lane(&overdue, lane);
    retire(work, overdue);
}

static void record_unfinished(struct workspace *work) {
    EACH_LANE(lane, work->round.active) {
        const struct job *job = &work->jobs[work->lanes[lane].job];
        if (job->first_lane == lane)
            nn_batch_record(&work->batch, job->index, NONET_STOPPED, job->solutions, work->search);
    }
    EACH_LANE(lane, work->intake.waiting)
        nn_batch_record(&work->batch, work->intake.first + lane, NONET_STOPPED, 0, work->search);
    for (size_t index = work->intake.end; index < work->batch.count; index++)
        nn_batch_record(&work->batch, index, NONET_STOPPED, 0, work->search);
}

static void prepare(struct workspace *work, const nonet_batch *batch, const struct nn_units *units,
                    struct nn_search *search) {
    memset(&work->nodes, 0, sizeof work->nodes);
    memset(&work->outlet.nodes, 0, sizeof work->outlet.nodes);
    work->round = (struct round){.units = units, .allowed = work->allowed};
    if (units)
        memset(work->allowed, 0xff, sizeof work->allowed);
    work->late = work->twinned = work->intake.waiting = (lane_set){0};
    work->intake.end = work->outlet.count = 0;
    work->batch = *batch;
    work->search = search;
    for (size_t lane = 0; lane < LANES; lane++) {
        work->jobs[lane].first_lane = lane;
        work->lanes[lane] = (struct lane){.job = (uint16_t)lane, .previous = NO_LANE, .next = NO_LANE};
    }
}

static void solve_batch(void *memory, const nonet_batch *batch, const struct nn_units *units,
                        struct nn_search *search) {
    struct workspace *work = memory;
    prepare(work, batch, units, search);
    for (unsigned rounds = 1;; rounds++) {
        if (units && rounds % ROUNDS_BETWEEN_STOPS == 0)
            give_up_overdue(work);
        if (any_lane(work->intake.waiting.all))
            start_puzzles(work);
        bool has_unread = work->intake.end < batch->count;
        if (!has_unread && !any_lane(work->round.active.all))
            break;
        if (rounds % ROUNDS_BETWEEN_STOPS == 0 && nn_search_should_stop(search))
            break;
        if (has_unread && any_lane(~work->round.active.all)) {
            FOR_ISA(nn_fill_intake)(&work->intake, &work->batch, &work->round, search);
        } else {
            share_work(work);
            run_search_round(work);
        }
    }
    record_unfinished(work);
    if (work->outlet.count)
        empty_outlet(&work->outlet);
}

const struct nn_kernel FOR_ISA(nn_kernel) = {
    .name = QUOTE(ISA),
    .workspace_size = sizeof(struct workspace),
    .solve_batch = solve_batch,
    .solve_one = FOR_ISA(nn_solve_one),
    .sweep = FOR_ISA(nn_sweep),
    .price = FOR_ISA(nn_price),
    .try_all = FOR_ISA(nn_try_all),
    .fill_row = FOR_ISA(nn_fill_row),
    .sum_products = FOR_ISA(nn_sum_products),
};
