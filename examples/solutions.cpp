// Lists the solutions of the puzzle that is given as the argument, up to ten, from C++.
#include <nonet/nonet.h>

#include <cstring>
#include <iostream>
#include <memory>

using Solver = std::unique_ptr<nonet_solver, decltype(&nonet_solver_free)>;
using Puzzle = std::unique_ptr<nonet_puzzle, decltype(&nonet_puzzle_free)>;

static int fail(const char *message) {
    std::cerr << message << '\n';
    return 1;
}

int main(int count, char **arguments) {
    if (count != 2)
        return fail("usage: solutions PUZZLE");
    nonet_error error;
    nonet_puzzle *new_puzzle;
    if (nonet_read(arguments[1], std::strlen(arguments[1]), nullptr, &new_puzzle, &error))
        return fail(error.message);
    Puzzle puzzle(new_puzzle, nonet_puzzle_free);
    nonet_solver *new_solver;
    if (nonet_solver_new(nullptr, &new_solver, &error))
        return fail(error.message);
    Solver solver(new_solver, nonet_solver_free);

    // The macros such as NONET_RESULT are C, which C++ takes only as an extension. This is the standard way.
    nonet_result result{};
    result.size = sizeof result;
    nonet_solve_options options{};
    options.size = sizeof options;
    options.limit = 10;
    options.context = puzzle.get();
    // No exception may leave a callback.
    options.on_solution = [](void *context, const uint8_t *digits) noexcept {
        int size = nonet_puzzle_size(static_cast<nonet_puzzle *>(context));
        for (int cell = 0; cell < size * size; cell++)
            std::cout << "123456789ABCDEFGHIJKLMNOP"[digits[cell] - 1];
        std::cout << '\n';
        return true;
    };
    if (nonet_solve(solver.get(), puzzle.get(), &options, nullptr, &result, &error))
        return fail(error.message);
    std::cout << nonet_verdict_name(result.verdict) << '\n';
}
