/* nonet print: the puzzles as a book. Each section is a pass of the workers, which solve and draw its puzzles,
 * and their output goes to nonet-draw. */
#include "commands/book/file.h"
#include "commands/book/sheets.h"
#include "commands/order.h"
#include "external/write_picture.h"
#include "pipeline/options.h"
#include "pipeline/present/present.h"
#include "pipeline/run.h"
#include "support/die.h"
#include "support/output.h"
#include "support/text.h"

#include <math.h>
#include <stdatomic.h>

enum { MOST_FIRST_NUMBER = 999999999 };

#define BOOK(field) offsetof(struct print_settings, field)
#define SECTION(field) BOOK(section.field)

static const struct value_type font_value = {"NAME", "the name of a font", .parse = parse_text};

static const struct option options[] = {
    {"book", 0, &input_value, BOOK(book), "Take options and sections from this JSON file"},
    {"per-page", 0, &puzzles_per_page_value, SECTION(per_page), "Put 1, 2, 4 or 6 puzzles on a page"},
    {"answers", 0, NULL, SECTION(answers), "Add the answers at the back"},
    {"answers-per-page", 0, &answers_per_page_value, SECTION(answers_per_page),
     "Add them, with 1, 2, 4, 6, 9 or 12 on a page"},
    {"title", 0, &text_value, BOOK(title), "Head each page with TEXT"},
    {"title-page", 0, NULL, BOOK(title_page), "Begin with a title page"},
    {"subtitle", 0, &text_value, BOOK(subtitle), "Put TEXT under the title, on the title page"},
    {"author", 0, &text_value, BOOK(author), "Name the author on the title page"},
    {"emblem", 0, NULL, BOOK(emblem), "Put nine squares on the title page"},
    {"copyright", 0, &text_value, BOOK(copyright), "Put TEXT on the back of the title page"},
    {"contents", 0, NULL, BOOK(contents), "Add a table of contents"},
    {"opener", 0, NULL, SECTION(opener), "Open with the rules and a worked example"},
    {"credits", 0, NULL, SECTION(credits), "Print each puzzle's own title and author"},
    {"start-number", 0, &number_value, BOOK(start_number), "Number the puzzles from N"},
    {"paper", 0, &paper_value, BOOK(paper), "a4 (the default), letter, a5, 6x9in, 170x240mm..."},
    {"margin", 0, &length_value, BOOK(margin), "Leave so much blank at each edge, as in 15mm"},
    {"gutter", 0, &length_value, BOOK(gutter), "Leave so much more at the binding, as in 0.25in"},
    {"font", 0, &font_value, BOOK(font), "Use the installed font of this name"},
    {"large-print", 0, NULL, BOOK(large_print), "Print no digit or word under 16 pt"},
    {"shapes", 0, NULL, SECTION(shapes), "Print shapes for digits, in grids up to 6x6"},
    {"position", 0, NULL, SECTION(position), "Keep the player's entries and pencil marks"},
    {"allow-repeats", 0, NULL, SECTION(allow_repeats), "Let a book file have a puzzle twice"},
    {0}};

/* The book in the making. It is global because the output's taker gets no context. */
static struct {
    const struct plan *plan;
    struct child typesetter; /* The outbox lets one thread write at a time, which guards this. */
    struct repeats *repeats; /* NULL without a book file. */
    _Atomic uint64_t printed;
    bool has_warned;
} press;

/* ---- The sections ---- */

static enum verdict answer(struct item *item) {
    const struct section *section = item_job(item)->own_settings;
    press.printed++;
    return put_sheets(item, section, section->own.allow_repeats ? NULL : press.repeats);
}

static void pass_on(const struct nn_text *sheets) { send_sheets(&press.typesetter, sheets); }

static void send_section(const struct section *section) {
    struct section_request request = {section->own.per_page, section->own.answers_per_page,
                                      section->own.opener};
    struct nn_text text = {0};
    put_drawn_sheet(&text, &(struct sheet){.role = ROLE_SECTION});
    nn_put_bytes(&text, &request, sizeof request);
    put_request_text(&text, section->title, false);
    put_request_text(&text, section->text, true);
    pass_on(&text);
    nn_text_free(&text);
}

static struct totals run_section(struct job job, const struct section *section) {
    job.settings = &section->settings;
    job.threads = thread_limit(job.settings);
    job.own_settings = section;
    job.judges_puzzle = !section->own.position;
    if (section->order) {
        give_order(&job, section->order);
        set_place(section->place); /* Only a search shows that some orders are impossible. */
    }
    uint64_t before = press.printed;
    struct totals totals = run_threads(&job);
    set_place((struct file_place){0});
    uint64_t printed = press.printed - before;
    if (!press.plan->own.book || (printed && printed == totals.puzzles))
        return totals;
    set_place(section->place);
    enum status status = exit_status(&job, &totals);
    die(status > STATUS_BAD_INPUT ? status : STATUS_BAD_INPUT, "section %zu %s, so there is no book",
        section->number, totals.puzzles ? "lacks a puzzle" : "has no puzzles");
}

static struct totals run_sections(const struct job *job) {
    struct totals sum = {0};
    for (size_t i = 0; i < press.plan->section_count; i++) {
        const struct section *section = &press.plan->sections[i];
        send_section(section);
        struct totals totals = section->has_puzzles ? run_section(*job, section) : (struct totals){0};
        add_totals(&sum, &totals);
    }
    if (press.repeats)
        refuse_repeats(press.repeats);
    return sum;
}

/* ---- The book ---- */

static void show_warnings(struct nn_text *warnings) {
    const char *book = press.plan->own.book;
    press.has_warned = warnings->length > 0;
    if (!press.has_warned || press.plan->settings.quiet)
        return;
    char *line = (char *)string_of(warnings);
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        show_message(book ? book : "nonet", SEVERITY_WARNING, line);
    }
}

static bool write_book(const struct job *job) {
    (void)job;
    output_divert(NULL);
    if (!press.printed) {
        child_kill(&press.typesetter);
        return false;
    }
    struct nn_text warnings = {0};
    finish_drawing(&press.typesetter, &warnings);
    show_warnings(&warnings);
    nn_text_free(&warnings);
    return true;
}

static struct book_request request_of(const struct plan *plan) {
    const struct print_settings *own = &plan->own;
    struct book_request request = {
        .width = own->paper[0].is_given ? own->paper[0].points : 210 * MILLIMETRE,
        .height = own->paper[1].is_given ? own->paper[1].points : 297 * MILLIMETRE,
        .gutter = own->gutter.points,
        .first_number = own->start_number ? own->start_number : 1,
        .has_title_page = own->title_page,
        .has_emblem = own->emblem,
        .has_contents = own->contents,
        .is_large_print = own->large_print,
        .is_for_shop = own->book != NULL,
        .phrase_count = plan->phrase_count,
    };
    set_place((struct file_place){.file = own->book});
    request.margin = own->margin.is_given ? own->margin.points : fmin(request.width, request.height) / 12;
    double width = request.width - 2 * request.margin - request.gutter;
    double height = request.height - 2 * request.margin;
    if (fmin(width, height) < LEAST_TYPE_AREA)
        die_of_usage("the paper, less its margins and gutter, leaves %.0fx%.0fmm to print on; a page needs "
                     "%.0fmm each way",
                     fmax(width, 0) / MILLIMETRE, fmax(height, 0) / MILLIMETRE, LEAST_TYPE_AREA / MILLIMETRE);
    if (request.first_number > MOST_FIRST_NUMBER)
        die_of_usage("--start-number takes a number up to %d", MOST_FIRST_NUMBER);
    set_place((struct file_place){0});
    return request;
}

static void start_book(const struct plan *plan, const struct book_request *request) {
    const struct print_settings *own = &plan->own;
    const char *texts[BOOK_TEXT_COUNT] = {[TEXT_TITLE] = own->title ? own->title : "Sudoku",
                                          [TEXT_SUBTITLE] = own->subtitle,
                                          [TEXT_AUTHOR] = own->author,
                                          [TEXT_COPYRIGHT] = own->copyright,
                                          [TEXT_FONT] = own->font};
    struct nn_text text = {0};
    nn_put_bytes(&text, request, sizeof *request);
    for (int i = 0; i < BOOK_TEXT_COUNT; i++)
        put_request_text(&text, texts[i], i == TEXT_COPYRIGHT);
    for (size_t i = 0; i < 2 * plan->phrase_count; i++)
        put_request_text(&text, plan->phrases[i], false);
    start_drawing(&press.typesetter, PRODUCT_BOOK);
    pass_on(&text);
    nn_text_free(&text);
}

static struct plan plan_of(const struct settings *settings, const struct print_settings *own) {
    struct plan plan = plan_new(settings, own);
    plan.own.title_page |= own->subtitle || own->author || own->emblem;
    if (own->book && (settings->operand_count || settings->overlay))
        die_of_usage("--book takes no other input and no --overlay; its sections name their puzzles");
    if (own->book) {
        read_book_file(&plan);
    } else {
        plan.sections = plan_allocate(&plan, 1, sizeof *plan.sections);
        plan_add_section(&plan)->has_puzzles = true;
    }
    return plan;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    struct plan plan = plan_of(settings, own_settings);
    struct book_request request = request_of(&plan);
    /* The sheets are written elsewhere, but a puzzle is declined as for any picture. */
    static const struct form no_form;
    struct job job = job_new(&plan.settings, &no_form);
    job.answer = answer;
    job.finish = write_book;
    job.batch_limit = 2;
    job.wants_solutions = true;
    job.is_slow = true;

    press.plan = &plan;
    press.repeats = plan.own.book ? repeats_new() : NULL;
    start_book(&plan, &request);
    output_divert(pass_on);
    enum status status = job_run_in_passes(&job, run_sections);
    if (press.has_warned && plan.settings.strict && status < STATUS_BAD_INPUT)
        status = STATUS_BAD_INPUT;
    if (press.repeats)
        repeats_free(press.repeats);
    press.plan = NULL;
    plan_free(&plan);
    return status;
}

const struct command print_command = {
    .name = "print",
    .summary = "Lay the puzzles out as a book, in PDF",
    .details = "Each puzzle gets a number. One that is not unique is printed with a warning, and one that "
               "cannot be read is left out. Without --per-page, a page gets up to 4, as long as there is "
               "room to write in the cells. The keys of a book file are these options, \"words\" to "
               "replace, and \"sections\". Each section has a \"title\", a \"text\" or \"puzzles\", which "
               "are a file or an object of generate's options. A book file makes a whole book or none.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct print_settings),
    .shared = {&lossy_option, &threads_option, &input_options, &output_options, &timeout_option},
    .answers = ANSWERS_AS_BOOK,
    .run = run,
};
