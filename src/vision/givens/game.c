#include "vision/givens/game.h"
#include "core/puzzle.h"
#include "vision/boxes.h"

static const float WHITE = 220;

static bool clashes(const nonet_puzzle *puzzle, int cell) {
    for (int other = 0; other < nn_cell_count(puzzle); other++)
        if (other != cell && puzzle->cells[other].given == puzzle->cells[cell].given &&
            nn_share_unit(puzzle, cell, other))
            return true;
    return false;
}

static bool is_beside_hidden(const struct nn_reading *reading, int cell) {
    for (int i = 0; i < 9; i++) {
        int other = nn_cell_beside(&reading->geometry, cell, i / 3 - 1, i % 3 - 1);
        if (other != NN_NO_CELL && reading->cells[other].hidden)
            return true;
    }
    return false;
}

/* The paper that is nearest to all the others. */
static nn_colour usual_paper(const struct nn_game *game) {
    nn_colour usual = {0};
    float least = INFINITY;
    for (int cell = 0; cell < game->cells; cell++) {
        float sum = 0;
        for (int other = 0; other < game->cells; other++)
            sum += nn_magnitude(game->papers[cell] - game->papers[other]);
        if (sum < least) {
            least = sum;
            usual = game->papers[cell];
        }
    }
    return usual;
}

static bool is_dark_on_light(const struct nn_reading *reading) {
    float contrast = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].digit)
            contrast += nn_total(reading->cells[cell].paper - reading->cells[cell].colour);
    return contrast > 0;
}

void nn_begin_game(struct nn_game *game, const struct nn_reading *reading, const nonet_puzzle *puzzle) {
    game->reading = reading;
    game->rules = puzzle;
    game->cells = nn_cell_count(puzzle);
    game->has_cages = puzzle->clue_count >= (size_t)puzzle->geometry.digits;
    game->least_givens = game->has_cages ? 3 : game->cells / 6;
    game->most_givens = game->cells < 81 ? game->cells * 3 / 4 : game->cells * 3 / 5;
    bool is_lit = reading->is_photo && is_dark_on_light(reading);
    for (int cell = 0; cell < game->cells; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        game->digits[cell] = puzzle->cells[cell].given;
        game->clashes[cell] = game->digits[cell] && clashes(puzzle, cell);
        game->is_dazzled[cell] = is_beside_hidden(reading, cell);
        game->papers[cell] = seen->paper;
        game->inks[cell] = seen->colour;
        if (is_lit) {
            game->papers[cell] = (nn_colour){WHITE, WHITE, WHITE, 0};
            game->inks[cell] = game->papers[cell] + (seen->colour - seen->paper) * WHITE / (seen->paper + 16);
        }
        game->votes[cell] = -NN_PLAIN;
    }
    game->ground = usual_paper(game);
}

bool nn_is_inverted(const struct nn_game *game, int cell) {
    return 3 * fabsf(nn_total(game->inks[cell] - game->ground)) <
           fabsf(nn_total(game->inks[cell] - game->papers[cell]));
}

float nn_mixing(const nonet_puzzle *rules, const int8_t *sides) {
    float members = 0, above = 0, pairs = 0, mixed_pairs = 0;
    for (int cell = 0; cell < nn_cell_count(rules); cell++) {
        members += sides[cell] != 0;
        above += sides[cell] > 0;
        for (int down = 0; down < 2 && sides[cell]; down++) {
            int next = nn_cell_beside(&rules->geometry, cell, down, !down);
            bool is_pair =
                next != NN_NO_CELL && sides[next] && rules->cells[next].region == rules->cells[cell].region;
            pairs += is_pair;
            mixed_pairs += is_pair && sides[next] != sides[cell];
        }
    }
    float by_chance = 2 * pairs * above * (members - above) / (members * members + 1);
    return (mixed_pairs + 3) / (by_chance + 3); /* A few cells may well lie together. */
}
