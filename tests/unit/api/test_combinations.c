/* A cage's combinations, against every way to fill it. */
#include "base/random.h"
#include "support/support.h"

#include <string.h>

enum { DIGITS = 6, CELLS = DIGITS * DIGITS, SETS = 1 << DIGITS };

static void try_all_fillings(const struct nn_clue *cage, const uint32_t *allowed, int index, nn_digits set,
                             int sum, bool *fits) {
    if (index == cage->cell_count) {
        fits[set] |= sum == cage->values[0];
        return;
    }
    for (int digit = 1; digit <= DIGITS; digit++)
        if (allowed[cage->cells[index]] & ~set & nn_digit(digit))
            try_all_fillings(cage, allowed, index + 1, set | nn_digit(digit), sum + digit, fits);
}

static void the_list_has_just_the_sets_that_fit(void **state) {
    (void)state;
    uint64_t seed = 1;
    size_t total = 0;
    for (int round = 0; round < 400; round++) {
        nonet_puzzle *puzzle = empty_puzzle(2, 3);
        int count = 1 + nn_random_below(&seed, 4), sum = 2 * count + nn_random_below(&seed, 3 * count);
        assert_ok(
            nonet_puzzle_add_rule(puzzle, "killercage", (int[]){2, 3, 9, 15}, (size_t)count, &sum, 1, NULL));
        for (int cell = 0; cell < CELLS; cell++)
            puzzle->cells[cell].candidates &= ~nn_digit(1 + nn_random_below(&seed, DIGITS));
        puzzle->cells[nn_random_below(&seed, 16)].entry = (uint8_t)(1 + nn_random_below(&seed, DIGITS));

        uint32_t allowed[CELLS], sets[SETS];
        bool clashes[CELLS], fits[SETS] = {false};
        assert_ok(nonet_look(puzzle, allowed, clashes, NULL));
        for (int cell = 0; cell < CELLS; cell++)
            allowed[cell] = nn_placed(puzzle, cell) ? nn_allowed(puzzle, cell) : allowed[cell];
        try_all_fillings(&puzzle->clues[0], allowed, 0, 0, 0, fits);

        size_t found;
        assert_ok(nonet_combinations(puzzle, 0, sets, SETS, &found, NULL));
        for (size_t i = 0; i < found; i++) {
            assert_true(fits[sets[i]]);
            fits[sets[i]] = false;
        }
        assert_null(memchr(fits, true, sizeof fits));
        total += found;
        nonet_puzzle_free(puzzle);
    }
    assert_true(total > 300);
}

static nonet_status list_two_of_four(void *context) {
    uint32_t sets[2];
    size_t count;
    nonet_status status = nonet_combinations(context, 0, sets, 2, &count, NULL);
    assert_int_equal(count, status ? 0 : 4);
    assert_true(status || (sets[0] == (nn_digit(1) | nn_digit(9)) && sets[1] == (nn_digit(2) | nn_digit(8))));
    return status;
}

static void the_count_does_not_depend_on_the_room(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rules(puzzle, "killercage:10:r1c1:r1c2,killercage:r2c1:r2c2,diagonal", NULL));
    fail_each_allocation(list_two_of_four, puzzle);
    for (size_t index = 1, count; index < 4; index++)
        assert_int_equal(nonet_combinations(puzzle, index, NULL, 0, &count, NULL), NONET_EINVAL);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_has_just_the_sets_that_fit),
        cmocka_unit_test(the_count_does_not_depend_on_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
