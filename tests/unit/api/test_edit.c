/* Corrections to rules, cages and regions. */
#include "support/support.h"

#include <string.h>

static void assert_rules(const nonet_puzzle *puzzle, const char *expected) {
    char *line;
    assert_ok(nonet_write(puzzle, NULL, &line, NULL, NULL));
    assert_string_equal(line + nonet_puzzle_cell_count(puzzle), expected);
    nonet_free(line);
}

static void rules_have_titles_in_plain_words(void **state) {
    (void)state;
    nonet_rule rule = NONET_RULE;
    size_t index = 0;
    for (; nonet_rule_at(index, &rule); index++) {
        assert_string_equal(rule.name, nonet_list("rules", index, NULL));
        if (!strcmp(rule.name, "killercage"))
            assert_true(!strcmp(rule.title, "killer cage") && !rule.whole_grid);
        if (!strcmp(rule.name, "antiknight"))
            assert_true(!strcmp(rule.title, "anti-knight") && rule.whole_grid);
    }
    assert_null(nonet_list("rules", index, NULL));
}

static void a_rule_can_be_removed(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle("diagonal,odd:r1c1,antiking");
    assert_ok(nonet_puzzle_remove_rule(puzzle, 0));
    assert_int_equal(nonet_puzzle_remove_rule(puzzle, 2), NONET_EINVAL);
    assert_rules(puzzle, "\trules=odd:r1c1,antiking\n");
    nonet_puzzle_free(puzzle);
}

#define TWO_CAGES "killercage:3:r1c1:r1c2,killercage:7:r1c3:r1c4"

static nonet_status attempt_cage(void *context) {
    nonet_status status = nonet_puzzle_set_cage(context, (int[]){0, 1, 2}, 3, 6, NULL);
    assert_int_equal(((nonet_puzzle *)context)->clues[0].cell_count, status ? 2 : 1);
    return status;
}

static void a_cage_takes_its_cells_from_others(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle(TWO_CAGES);
    nonet_error error;
    assert_int_equal(nonet_puzzle_set_cage(puzzle, (int[]){0, 1}, 2, 8, &error), NONET_EINVAL);
    assert_string_equal(error.message, "a cage of this size has a sum from 3 to 7, not 8");
    assert_int_equal(nonet_puzzle_set_cage(puzzle, (int[]){0, 16}, 2, 3, NULL), NONET_EINVAL);
    assert_int_equal(nonet_puzzle_set_cage(puzzle, NULL, 0, 0, NULL), NONET_EINVAL);
    assert_rules(puzzle, "\trules=" TWO_CAGES "\n");

    fail_each_allocation(attempt_cage, puzzle);
    assert_ok(nonet_puzzle_set_cage(puzzle, (int[]){4, 5}, 2, 0, NULL));
    assert_rules(puzzle, "\trules=killercage:7:r1c4,killercage:6:r1c1:r1c2:r1c3,killercage:r2c1:r2c2\n");
    nonet_puzzle_free(puzzle);
}

static void assert_regions(const nonet_puzzle *puzzle, const char *map) {
    for (int cell = 0; cell < 16; cell++)
        assert_int_equal(puzzle->cells[cell].region, map[cell] == '.' ? NONET_NO_REGION : map[cell] - '0');
}

static void cells_that_a_region_pushes_out_join_the_one_that_lacks_them(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    assert_ok(nonet_puzzle_set_region(puzzle, (int[]){0, 1, 2, 4}, 4, NULL));
    assert_regions(puzzle, "0001011122332233");
    assert_ok(nonet_puzzle_set_region(puzzle, (int[]){0, 4, 5, 8}, 4, NULL));
    assert_regions(puzzle, "0..1001102332233");
    assert_ok(nonet_puzzle_set_region(puzzle, (int[]){1, 2, 3, 7}, 4, NULL));
    assert_regions(puzzle, "0111002102332233");

    assert_int_equal(nonet_puzzle_set_region(puzzle, (int[]){0, 1, 2}, 3, NULL), NONET_EINVAL);
    assert_int_equal(nonet_puzzle_set_region(puzzle, (int[]){0, 1, 2, 2}, 4, NULL), NONET_EINVAL);
    assert_int_equal(nonet_puzzle_set_region(puzzle, (int[]){0, 1, 2, -1}, 4, NULL), NONET_EINVAL);
    assert_regions(puzzle, "0111002102332233");
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_have_titles_in_plain_words),
        cmocka_unit_test(a_rule_can_be_removed),
        cmocka_unit_test(a_cage_takes_its_cells_from_others),
        cmocka_unit_test(cells_that_a_region_pushes_out_join_the_one_that_lacks_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
