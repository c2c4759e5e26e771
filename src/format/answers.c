/* Counts, diagnoses, ratings and steps as JSON. */
#include "format/answers.h"
#include "base/array.h"
#include "base/number.h"
#include "base/sized.h"
#include "core/public_step.h"
#include "format/steps.h"
#include "format/text/put_cells.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* A reader of JSON holds numbers in doubles, so what one could not hold is written as a string. */
static void write_number(struct nn_json_writer *json, const char *key, nonet_number_text number,
                         bool fits_double) {
    nn_json_plain_key(json, key);
    if (fits_double)
        nn_json_verbatim(json, NULL, number.text, strlen(number.text));
    else
        nn_json_string(json, NULL, number.text);
}

void nn_json_count_members(struct nn_json_writer *json, const nonet_tally *tally) {
    write_number(json, "count", nonet_number_to_text(tally->solutions),
                 nn_is_less(tally->solutions, nn_number((uint64_t)1 << DBL_MANT_DIG)));
    nn_json_plain_key(json, "limit");
    nn_json_bool(json, NULL, tally->at_limit);
}

nonet_number_text nn_power_of_ten(double exponent) {
    nonet_number_text out = {"inf"};
    if (exponent < 9)
        return nonet_number_to_text(nn_number((uint64_t)llrint(pow(10, exponent))));
    if (isinf(exponent))
        return out;
    /* Whole numbers, since "%e" would write a comma in a German program. */
    int whole = (int)exponent, thousandths = (int)lrint(pow(10, exponent - whole + 3));
    if (thousandths == 10000) {
        whole++;
        thousandths = 1000;
    }
    snprintf(out.text, sizeof out.text, "%d.%03de%d", thousandths / 1000, thousandths % 1000, whole);
    return out;
}

void nn_json_estimate_members(struct nn_json_writer *json, const nonet_estimate_result *estimate) {
    static const char *const keys[] = {"estimate", "low", "high"};
    const double exponents[] = {estimate->log10_solutions, estimate->log10_low, estimate->log10_high};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (estimate->verdict == NONET_STOPPED || exponents[i] == INFINITY)
            nn_json_string(json, keys[i], NULL);
        else
            write_number(json, keys[i], nn_power_of_ten(exponents[i]), exponents[i] < DBL_MAX_10_EXP);
    nn_json_bool(json, "exact", estimate->exact);
}

/* Writes the findings that are of the first one's kind, as in "suspects":[{"cell":"r4c7","digit":5}]. Returns
 * the next. */
static const nonet_finding *write_kind(struct nn_json_writer *json, const nonet_puzzle *puzzle,
                                       const nonet_finding *first, const nonet_finding *end) {
    const nonet_finding *finding = first;
    nn_json_begin_array(json, first->kind);
    for (; finding < end && !strcmp(finding->kind, first->kind); finding++) {
        nn_json_begin_object(json, NULL);
        nn_json_string(json, "cell", nonet_puzzle_cell_name(puzzle, finding->cell).text);
        if (finding->digit)
            nn_json_number(json, "digit", finding->digit);
        nn_json_end_object(json);
    }
    nn_json_end_array(json);
    return finding;
}

/* A list for each kind of finding that there is, and "partial" if they are. */
static void put_findings(struct nn_json_writer *json, const nonet_diagnosis *diagnosis,
                         const nonet_puzzle *puzzle) {
    static const char not_needed[] = "not_needed";
    const nonet_finding *next = diagnosis->findings, *end = next + diagnosis->finding_count;
    bool is_minimal = diagnosis->minimal && diagnosis->verdict == NONET_UNIQUE;
    while (next < end) {
        is_minimal &= strcmp(next->kind, not_needed) != 0;
        next = write_kind(json, puzzle, next, end);
    }
    if (is_minimal) { /* Here an empty list is the answer. */
        nn_json_begin_array(json, not_needed);
        nn_json_end_array(json);
    }
    if (diagnosis->conflicting_clue_count)
        nn_json_clues(json, "conflicting_clues", puzzle, diagnosis->conflicting_clues,
                      diagnosis->conflicting_clue_count);
    if (diagnosis->minimal && diagnosis->verdict == NONET_UNIQUE && puzzle->clue_count)
        nn_json_clues(json, "clues_not_needed", puzzle, diagnosis->clues_not_needed,
                      diagnosis->not_needed_clue_count);
    if (diagnosis->partial)
        nn_json_bool(json, "partial", true);
}

void nn_json_diagnosis_members(struct nn_json_writer *json, const nonet_diagnosis *diagnosis,
                               const nonet_puzzle *puzzle) {
    if (diagnosis->solution) {
        nn_json_begin_string(json, "solution");
        nn_put_digits(json->text, puzzle, diagnosis->solution);
        nn_json_end_string(json);
    } else {
        nn_json_string(json, "solution", NULL);
    }
    nn_json_string(json, "reason", *diagnosis->text ? diagnosis->text : NULL);
    put_findings(json, diagnosis, puzzle);
}

static void write_tenths(struct nn_json_writer *json, const char *key, const nonet_rating *rating, int tenths) {
    if (rating->verdict == NONET_UNIQUE)
        nn_json_decimal(json, key, tenths / 10.0, 1);
    else
        nn_json_string(json, key, NULL);
}

void nn_json_rating_members(struct nn_json_writer *json, const nonet_rating *rating) {
    write_tenths(json, "er", rating, rating->rating);
    write_tenths(json, "ep", rating, rating->pearl);
    write_tenths(json, "ed", rating, rating->diamond);
    nn_json_string(json, "level", rating->level);
    nn_json_string(json, "technique", rating->technique);
    nn_json_string(json, "scale", rating->scale);
}

/* ---- Whole objects ---- */

static struct nn_json_writer begin_object(struct nn_text *text) {
    struct nn_json_writer json = {.text = text};
    nn_json_begin_object(&json, NULL);
    return json;
}

/* Gives the text to the caller. */
static nonet_status end_object(struct nn_json_writer *json, char **out) {
    nn_json_end_object(json);
    nn_put_char(json->text, '\0');
    bool is_whole = !json->text->out_of_memory;
    *out = is_whole ? json->text->bytes : NULL;
    if (!is_whole)
        nn_text_free(json->text);
    return is_whole ? NONET_OK : NONET_ENOMEM;
}

static struct nn_json_writer begin_result(struct nn_text *text, nonet_verdict verdict) {
    struct nn_json_writer json = begin_object(text);
    nn_json_string(&json, "verdict", nonet_verdict_name(verdict));
    return json;
}

nonet_status nonet_count_json(const nonet_tally *tally, char **out) {
    *out = NULL;
    if (!tally || nn_lacks_size(tally))
        return NONET_EINVAL;
    nonet_tally ours;
    nn_import(&ours, sizeof ours, tally);
    struct nn_text text = {0};
    struct nn_json_writer json = begin_result(&text, ours.verdict);
    nn_json_count_members(&json, &ours);
    return end_object(&json, out);
}

nonet_status nonet_estimate_json(const nonet_estimate_result *estimate, char **out) {
    *out = NULL;
    if (!estimate || nn_lacks_size(estimate))
        return NONET_EINVAL;
    nonet_estimate_result ours;
    nn_import(&ours, sizeof ours, estimate);
    struct nn_text text = {0};
    struct nn_json_writer json = begin_result(&text, ours.verdict);
    nn_json_estimate_members(&json, &ours);
    return end_object(&json, out);
}

nonet_status nonet_depth_json(const nonet_depth_result *depth, char **out) {
    *out = NULL;
    if (!depth || nn_lacks_size(depth))
        return NONET_EINVAL;
    nonet_depth_result ours;
    nn_import(&ours, sizeof ours, depth);
    struct nn_text text = {0};
    struct nn_json_writer json = begin_result(&text, ours.verdict);
    if (ours.verdict == NONET_UNIQUE)
        nn_json_number(&json, "depth", ours.depth);
    else
        nn_json_string(&json, "depth", NULL);
    return end_object(&json, out);
}

nonet_status nonet_diagnosis_json(const nonet_diagnosis *diagnosis, const nonet_puzzle *puzzle, char **out) {
    struct nn_text text = {0};
    struct nn_json_writer json = begin_result(&text, diagnosis->verdict);
    nn_json_diagnosis_members(&json, diagnosis, puzzle);
    return end_object(&json, out);
}

nonet_status nonet_rating_json(const nonet_rating *rating, char **out) {
    *out = NULL;
    if (!rating || nn_lacks_size(rating))
        return NONET_EINVAL;
    nonet_rating ours;
    nn_import(&ours, sizeof ours, rating);
    struct nn_text text = {0};
    struct nn_json_writer json = begin_result(&text, ours.verdict);
    nn_json_rating_members(&json, &ours);
    return end_object(&json, out);
}

nonet_status nonet_step_json(const nonet_step *step, char **out) {
    struct nn_text text = {0};
    struct nn_json_writer json = begin_object(&text);
    nn_json_step_members(&json, step->source->step, step->source->after);
    return end_object(&json, out);
}
