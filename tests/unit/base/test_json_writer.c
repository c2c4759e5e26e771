/* The JSON writer. */
#include "base/json_writer.h"
#include "support/support.h"

static void expect_text(struct nn_text *text, const char *expected) {
    nn_put_char(text, '\0');
    assert_string_equal(text->bytes, expected);
    nn_text_free(text);
}

static void commas_come_only_between_values(void **state) {
    (void)state;
    struct nn_text text = {0};
    struct nn_json_writer json = {.text = &text};
    nn_json_begin_object(&json, NULL);
    nn_json_begin_array(&json, "none");
    nn_json_end_array(&json);
    nn_json_begin_array(&json, "some");
    nn_json_bool(&json, NULL, true);
    nn_json_begin_object(&json, NULL);
    nn_json_end_object(&json);
    nn_json_verbatim(&json, NULL, "[1]", 3);
    nn_json_end_array(&json);
    nn_json_begin_string(&json, "grid");
    nn_put(&text, "1..4");
    nn_json_end_string(&json);
    nn_json_string(&json, "absent", NULL);
    nn_json_end_object(&json);
    expect_text(&text, "{\"none\":[],\"some\":[true,{},[1]],\"grid\":\"1..4\",\"absent\":null}");
}

static void numbers_of_every_length_are_as_printf_writes_them(void **state) {
    (void)state;
    for (uint64_t power = 1, length = 1; length <= 20; power *= 10, length++)
        for (uint64_t number = power - 1; number <= power + 100; number++) {
            struct nn_text ours = {0}, expected = {0};
            nn_put_number(&ours, number);
            nn_put_format(&expected, "%llu", (unsigned long long)number);
            assert_int_equal(ours.length, expected.length);
            assert_memory_equal(ours.bytes, expected.bytes, ours.length);
            nn_text_free(&ours);
            nn_text_free(&expected);
        }
}

static void numbers_are_whole_to_their_extremes(void **state) {
    (void)state;
    struct nn_text text = {0};
    struct nn_json_writer json = {.text = &text};
    nn_json_number(&json, NULL, 0);
    nn_json_number(&json, NULL, INT64_MIN);
    nn_json_count(&json, NULL, UINT64_MAX);
    nn_json_decimal(&json, NULL, 0.996, 2);
    nn_json_decimal(&json, NULL, -2.05, 3);
    nn_json_decimal(&json, NULL, -0.001, 1);
    expect_text(&text, "0,-9223372036854775808,18446744073709551615,1.00,-2.050,0.0");
}

static void any_text_stays_one_string(void **state) {
    (void)state;
    struct nn_text text = {0};
    nn_json_string(&(struct nn_json_writer){.text = &text}, "a\"b", "R\xc3\xa4tsel \\ \"x\"\n\x1b\xff");
    expect_text(&text, "\"a\\\"b\":\"R\xc3\xa4tsel \\\\ \\\"x\\\"\\n\\u001b?\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_come_only_between_values),
        cmocka_unit_test(numbers_of_every_length_are_as_printf_writes_them),
        cmocka_unit_test(numbers_are_whole_to_their_extremes),
        cmocka_unit_test(any_text_stays_one_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
