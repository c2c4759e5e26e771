/* The cues in a digit's strength: givens are bolder than entries, or they are black where entries are grey.
 *
 * In many fonts a 7 is as much thinner than an 8 as regular is than bold. So the logarithm of a strength is
 * taken to be a level for its kind, plus an offset for its digit, plus a little noise. Equal digits of both
 * kinds show the gap between the levels. */
#include "base/array.h"
#include "vision/givens/cues.h"

enum { WEAK, STRONG, ROUNDS = 4 };

static const float LEAST_GAP = 0.14F, LEAST_CLARITY = 5; /* That is the gap as a multiple of the noise. */
static const float LEAST_NOISE = 0.02F;

/* The cells that show one digit, the weakest first. */
struct shape {
    int16_t cells[NN_READ_CELLS / 4];
    int count, weak; /* So many of them are of the weak kind. */
    float offset;
};

struct model {
    float values[NN_READ_CELLS];
    struct shape shapes[NN_READINGS];
    float offset_spread; /* That is to be expected among the shapes. */
    float levels[2], noise;
    int sizes[2];
};

static void add(struct model *model, int cell, int digit, float strength) {
    struct shape *shape = &model->shapes[digit];
    if (shape->count == COUNT_OF(shape->cells))
        return;
    float value = model->values[cell] = logf(strength + 1e-3F);
    int place = shape->count++;
    for (; place && model->values[shape->cells[place - 1]] > value; place--)
        shape->cells[place] = shape->cells[place - 1];
    shape->cells[place] = (int16_t)cell;
}

/* ---- Fitting ---- */

static float error_of(const struct model *model, const struct shape *shape, int weak, int index) {
    return model->values[shape->cells[index]] - model->levels[index >= weak];
}

/* The logarithm of how unlikely it is that so many are weak, under the offset that suits that best. */
static float cost_of(const struct model *model, const struct shape *shape, int weak, float *offset) {
    float sum = 0, squares = 0, stiffness = powf(model->noise / model->offset_spread, 2);
    for (int i = 0; i < shape->count; i++) {
        float error = error_of(model, shape, weak, i);
        sum += error;
        squares += error * error;
    }
    *offset = sum / ((float)shape->count + stiffness);
    return (squares - sum * *offset) / (2 * model->noise * model->noise);
}

/* The least cost with from `first` to `last` weak ones, which the shape then has. */
static float divide(const struct model *model, struct shape *shape, int first, int last) {
    float least = INFINITY;
    for (int weak = first; weak <= last; weak++) {
        float offset, cost = cost_of(model, shape, weak, &offset);
        if (cost < least) {
            least = cost;
            shape->weak = weak;
            shape->offset = offset;
        }
    }
    return least;
}

static void refit(struct model *model) {
    float sums[2] = {0}, squares = 0, freedom = 1;
    model->sizes[WEAK] = model->sizes[STRONG] = 0;
    for (struct shape *shape = model->shapes; shape < model->shapes + NN_READINGS; shape++) {
        divide(model, shape, 0, shape->count);
        freedom += nn_most((float)shape->count - 1, 0);
        for (int i = 0; i < shape->count; i++) {
            float error = error_of(model, shape, shape->weak, i) - shape->offset;
            sums[i >= shape->weak] += error;
            squares += error * error;
            model->sizes[i >= shape->weak]++;
        }
    }
    for (int kind = WEAK; kind <= STRONG; kind++)
        model->levels[kind] += sums[kind] / nn_most((float)model->sizes[kind], 1);
    model->noise = nn_most(sqrtf(squares / freedom), LEAST_NOISE);
}

/* The levels begin at the two sides of the widest steps between equal digits. False if none is wide enough. */
static bool fit(struct model *model) {
    float steps = 0;
    for (const struct shape *shape = model->shapes; shape < model->shapes + NN_READINGS; shape++)
        for (int i = 1; i < shape->count; i++) {
            float below = model->values[shape->cells[i - 1]], above = model->values[shape->cells[i]];
            float weight = above - below > 0.7F * LEAST_GAP ? above - below : 0;
            model->levels[WEAK] += weight * below;
            model->levels[STRONG] += weight * above;
            steps += weight;
        }
    if (steps <= 0)
        return false;
    model->levels[WEAK] /= steps;
    model->levels[STRONG] /= steps;
    model->noise = 2 * LEAST_NOISE;
    for (int round = 0; round < ROUNDS; round++)
        refit(model);
    float gap = model->levels[STRONG] - model->levels[WEAK];
    return gap > LEAST_GAP && gap > LEAST_CLARITY * model->noise;
}

/* ---- Voting ---- */

static bool vote(const struct nn_game *game, struct model *model, bool swapped, float *votes) {
    /* A selected digit may be bolder than the rest, one in a photo may be out of focus, and one in a cage may
     * be measured with some of its dashes. */
    int least_entries = game->reading->is_photo || game->has_cages ? 4 : 1 + swapped;
    if (!fit(model) || model->sizes[!swapped] < game->least_givens || model->sizes[swapped] < least_entries)
        return false;
    int8_t sides[NN_READ_CELLS] = {0};
    int sure = 0;
    for (struct shape *shape = model->shapes; shape < model->shapes + NN_READINGS; shape++)
        for (int i = 0; i < shape->count; i++) {
            float for_weak = divide(model, shape, 0, i) - divide(model, shape, i + 1, shape->count);
            votes[shape->cells[i]] = nn_clamp(swapped ? -for_weak : for_weak, -NN_PLAIN, NN_PLAIN);
            sides[shape->cells[i]] = for_weak > 0 ? 1 : -1;
            sure += fabsf(for_weak) > 2.5F;
        }
    return 3 * sure > 2 * (model->sizes[WEAK] + model->sizes[STRONG]) && nn_mixing(game->rules, sides) > 0.5F;
}

/* On the glaring red of a clash, a digit may get an outline. */
static bool is_comparable(const struct nn_game *game, int cell) {
    return game->digits[cell] && !(game->clashes[cell] && nn_highlight(game, cell) > 150);
}

bool nn_cue_of_weight(const struct nn_game *game, bool swapped, float *votes) {
    struct model model = {.offset_spread = 0.1F};
    for (int cell = 0; cell < game->cells; cell++)
        if (is_comparable(game, cell))
            add(&model, cell, game->digits[cell], game->reading->cells[cell].stroke);
    return vote(game, &model, swapped, votes);
}

/* A coloured digit has another tone too, but of that the cue of tint knows better. */
bool nn_cue_of_tone(const struct nn_game *game, bool swapped, float *votes) {
    struct model model = {.offset_spread = 0.04F};
    for (int cell = 0; cell < game->cells; cell++)
        if (is_comparable(game, cell) && game->votes[cell] < 0 && !nn_is_inverted(game, cell))
            add(&model, cell, game->digits[cell], fabsf(nn_total(game->inks[cell] - game->ground)));
    return vote(game, &model, swapped, votes);
}
