/* nonet generate: new puzzles, made to order. */
#include "commands/generate.h"
#include "commands/order.h"
#include "format/descriptor.h"
#include "options/named_values.h"
#include "pipeline/options.h"
#include "pipeline/present/grids.h"
#include "pipeline/present/present.h"
#include "pipeline/reasoning.h"
#include "pipeline/run.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define ORDER(field) offsetof(struct order_settings, field)

static const struct value_type pattern_value = {"GRID", "81 cells", .parse = parse_text};

static const struct option options[] = {
    {"number", 'n', &number_value, ORDER(count), "Make N puzzles (default: 1)"},
    {"seed", 0, &seed_value, ORDER(seed), "Pick a series of puzzles (default: at random)"},
    {"level", 0, &level_value, ORDER(level), "Of this level, from easy to extreme"},
    {"rating", 0, &rating_value, ORDER(rating), "With a rating in this range"},
    {"clues", 0, &ordered_clues_value, ORDER(clues), "With so many givens; a killer can have 0"},
    {"needs", 0, &technique_value, ORDER(technique), "That need this one of 'nonet list techniques'"},
    {"symmetry", 0, &symmetry_value, ORDER(symmetry), "With givens and cages in this kind of pattern"},
    {"pattern", 0, &pattern_value, ORDER(pattern), "With givens where GRID has x or a digit"},
    {"size", 0, &size_value, ORDER(size), "With N cells in a row (default: 9)"},
    {"box", 0, &box_value, ORDER(rules.box), "With boxes of R rows and C columns"},
    {"diagonal", 'x', NULL, ORDER(rules.diagonal), "With the rule of the two long diagonals"},
    {"rules", 0, &ordered_rules_value, ORDER(rules), "With rules such as killer, jigsaw or antiknight"},
    {"layout", 0, &layout_value, ORDER(rules.layout), "Of overlapping grids, such as samurai"},
    {"attempts", 0, &number_value, ORDER(attempts), "Give up after N attempts at one puzzle"},
    {"with-solution", 0, NULL, ORDER(with_solution), "Put its solution after each puzzle"},
    {0}};

/* ---- The result is the item's puzzle, with a struct made ---- */

static void write_line(struct nn_text *out, const struct answer *answer) {
    const struct made *made = answer->result;
    put_grid(answer->item, NULL);
    if (made->with_solution) {
        put(out, "\t");
        put_grid(answer->item, made->solution);
    }
}

static void write_record(struct record *record, const struct answer *answer) {
    const struct made *made = answer->result;
    record_solution(record, made->solution);
    record_count(record, "seed", made->seed);
    record_error(record, NULL);
    /* Only a record waits for this, since it can take longer than making the puzzle did. */
    nonet_rating rating = made->solution ? rate_unique_item(answer->item, 0) : NONET_RATING;
    record_string(record, "level", rating.level);
    if (rating.level)
        record_decimal(record, "er", rating.rating / 10.0, 1);
    else
        record_null(record, "er");
}

static void write_view(struct view *view, const struct answer *answer) {
    const struct made *made = answer->result;
    int givens = nn_count_givens(view->puzzle);
    char headline[40], detail[60];
    snprintf(headline, sizeof headline, "%d given%s, one solution", givens, nn_plural(givens));
    snprintf(detail, sizeof detail, "Puzzle %" PRIu64 " of --seed %" PRIu64 ".", answer->item->line,
             made->seed);
    struct panel panels[] = {panel_of_puzzle(view->puzzle),
                             panel_of_solution(view->puzzle, made->solution, "Solution")};
    view_panels(view, panels, made->with_solution ? 2 : 1);
    view_conclusion(view, VERDICT_UNIQUE, headline, detail);
}

static nonet_status write_grid(const struct answer *answer, nonet_error *error) {
    const struct made *made = answer->result;
    struct item *item = answer->item;
    if (!made->with_solution)
        return put_puzzle(item, error);
    if (!stores_solution(item_job(item))) {
        nonet_status status = put_puzzle(item, error);
        if (status)
            return status;
        put(item->worker->out, item_job(item)->format->separator);
    }
    return put_solution(item, made->solution, error);
}

static const struct form form = {.line = write_line,
                                 .record = write_record,
                                 .view = write_view,
                                 .grid = write_grid,
                                 .keys =
                                     (const char *const[]){"solution", "seed", "error", "level", "er", NULL},
                                 .line_is_puzzle = true};

/* ---- The work ---- */

static enum status run(const struct settings *settings, const void *own_settings) {
    const struct order_settings *own = own_settings;
    if (settings->operand_count)
        die_of_usage("generate reads no input; for a number of puzzles, give -n");
    if (settings->shard.count && !own->seed.is_given)
        die_of_usage("--shard needs --seed, so that all shards make the same series");
    uint64_t seed = fresh_seed();
    struct order *order = order_new(settings, own, seed);
    struct job job = job_new(settings, &form);
    if (own->with_solution && job.style == STYLE_FORMAT && job.format->holds & NN_CLUES &&
        !stores_solution(&job))
        die_of_usage("the %s format has no place for the solution; json and csv have", job.format->name);
    give_order(&job, order);
    if (!own->seed.is_given && !settings->quiet && job.style != STYLE_VIEW && isatty(STDERR_FILENO))
        dprintf(STDERR_FILENO, "Using --seed %" PRIu64 "\n", seed);
    enum status status = job_run(&job);
    order_free(order);
    return status;
}

const struct command generate_command = {
    .name = "generate",
    .summary = "Make new puzzles, each with one solution",
    .details = "Levels are easy, medium, hard, expert and extreme. Symmetries are none, rotate180, rotate90, "
               "mirror, flip, diagonal and random. --rules takes rules of the whole grid, and the kinds of "
               "clue in 'nonet list settable'. The same seed and options give the same puzzles, so "
               "--shard needs --seed. In a pipe or file, each gets one line.",
    .options = options,
    .settings_size = sizeof(struct order_settings),
    .shared = {&lossy_option, &shard_option, &threads_option, &output_options, &timeout_option},
    .answers = ANSWERS_WITH_GRIDS,
    .run = run,
};
