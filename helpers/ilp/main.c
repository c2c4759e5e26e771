/* nonet-ilp: solves binary integer programs with GLPK, which is under the GPL and so has a program to itself.
 */
#include "../fail.h"
#include "protocol.h"

#include <glpk.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_VARIABLES = 1 << 26 };

/* With its messages off, GLPK speaks only when it is about to abort, as when memory runs out. */
static int fail_with_glpk(void *context, const char *words) {
    (void)context;
    fail(STATUS_SYSTEM, "nonet-ilp: %s", words);
}

static void receive(void *into, size_t size) {
    if (fread(into, size, 1, stdin) != 1)
        fail(STATUS_SYSTEM, "nonet-ilp: the request is cut short");
}

/* Room for one row, as GLPK wants it: from index 1. */
struct terms {
    int *variables;
    double *weights;
};

static struct terms new_terms(int count) {
    return (struct terms){glp_alloc(count + 1, sizeof(int)), glp_alloc(count + 1, sizeof(double))};
}

static void free_terms(struct terms terms) {
    glp_free(terms.variables);
    glp_free(terms.weights);
}

static void need_variables(glp_prob *program, int count) {
    if (count < 0 || count > MOST_VARIABLES)
        fail(STATUS_SYSTEM, "nonet-ilp: a variable is out of range");
    while (glp_get_num_cols(program) < count)
        glp_set_col_kind(program, glp_add_cols(program, 1), GLP_BV);
}

static void add_row(glp_prob *program, const struct ilp_request *request) {
    static const int types[] = {
        [NONET_ILP_EQUAL] = GLP_FX, [NONET_ILP_AT_MOST] = GLP_UP, [NONET_ILP_AT_LEAST] = GLP_LO};
    if ((unsigned)request->relation > NONET_ILP_AT_LEAST || (unsigned)request->count > MOST_VARIABLES)
        fail(STATUS_SYSTEM, "nonet-ilp: a row is malformed");
    struct terms terms = new_terms(request->count);
    for (int i = 1; i <= request->count; i++) {
        nonet_ilp_term term;
        receive(&term, sizeof term);
        need_variables(program, term.variable);
        terms.variables[i] = term.variable;
        terms.weights[i] = term.weight;
    }
    int row = glp_add_rows(program, 1);
    glp_set_row_bnds(program, row, types[request->relation], request->bound, request->bound);
    glp_set_mat_row(program, row, request->count, terms.variables, terms.weights);
    free_terms(terms);
}

static bool is_set(glp_prob *program, int variable) { return glp_mip_col_val(program, variable) > 0.5; }

/* GLPK works to a tolerance. Sums of integers this small are exact in a double, so this check does not. */
static bool keeps_every_row(glp_prob *program) {
    struct terms terms = new_terms(glp_get_num_cols(program));
    bool keeps = true;
    for (int row = glp_get_num_rows(program); row && keeps; row--) {
        double sum = 0;
        for (int i = glp_get_mat_row(program, row, terms.variables, terms.weights); i; i--)
            sum += is_set(program, terms.variables[i]) ? terms.weights[i] : 0;
        keeps = sum >= glp_get_row_lb(program, row) && sum <= glp_get_row_ub(program, row);
    }
    free_terms(terms);
    return keeps;
}

static void flush(void) {
    if (fflush(stdout))
        fail(STATUS_SYSTEM, "nonet-ilp: cannot write the reply");
}

static void report_branching(glp_tree *tree, void *context) {
    (void)context;
    if (glp_ios_reason(tree) == GLP_IBRANCH) {
        putchar(ILP_BRANCHED);
        flush();
    }
}

static void solve(glp_prob *program, int wanted) {
    need_variables(program, wanted);
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.presolve = GLP_ON;
    settings.cb_func = report_branching;
    /* The default weighs each variable's effect on the objective, which takes long and is always nil here. */
    settings.br_tech = GLP_BR_FFV;
    settings.bt_tech = GLP_BT_DFS;
    int failure = glp_intopt(program, &settings), status = glp_mip_status(program);
    if (failure == GLP_ENOPFS || (!failure && status == GLP_NOFEAS)) {
        putchar(ILP_INFEASIBLE);
    } else if (!failure && status == GLP_OPT && keeps_every_row(program)) {
        putchar(ILP_FEASIBLE);
        for (int variable = 1; variable <= wanted; variable++)
            putchar('0' + is_set(program, variable));
    } else {
        fail(STATUS_SYSTEM, "nonet-ilp: GLPK ran into numerical trouble; another method can solve this puzzle");
    }
    flush();
}

int main(int count, char **arguments) {
    (void)arguments;
    if (count > 1 || isatty(STDIN_FILENO))
        fail_by_hand("nonet-ilp", "solve --method ilp");
    glp_term_out(GLP_OFF);
    glp_term_hook(fail_with_glpk, NULL);
    glp_prob *program = glp_create_prob();
    for (struct ilp_request request; fread(&request, sizeof request, 1, stdin);) {
        switch (request.kind) {
        case ILP_FORGET: glp_erase_prob(program); break;
        case ILP_ROW: add_row(program, &request); break;
        case ILP_SOLVE: solve(program, request.count); break;
        default: fail(STATUS_SYSTEM, "nonet-ilp: the request is malformed");
        }
    }
    glp_delete_prob(program);
    glp_free_env();
    return EXIT_SUCCESS;
}
