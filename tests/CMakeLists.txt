# The checks of the reference data that must hold, when that data lies beside the repository.
set(accepted_checks book corpora counts explanations formats generated grids hard_ratings made methods nyt paths
                    ratings research safe techniques traps variants)
# These would take `make test` past five minutes, so they run only under `ctest -C Long`, as in CI.
set(long_checks honest images links pictures sparse)

get_filename_component(shared ${PROJECT_SOURCE_DIR}/../shared ABSOLUTE)
set(fixtures ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_program(PYTHON python3 REQUIRED)

# ---- Each test_*.c under unit/ is a cmocka program ----

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC NONET_FIXTURES="${fixtures}" NONET_SHARED="${shared}")
target_link_libraries(test_support PUBLIC nonet_static nonet_cadical PkgConfig::cmocka)
target_link_options(test_support PUBLIC LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# Without -m flags the compiler makes wide vectors out of narrow ones, so every width runs on any processor.
add_kernel(wide_objects wide32 32)
add_kernel(wide_objects wide64 64)
set_target_properties(nonet_kernel_wide32 nonet_kernel_wide64 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_sources(test_kernels PRIVATE ${wide_objects})
target_sources(test_count PRIVATE ${wide_objects})
target_sources(test_depth PRIVATE ${wide_objects})
target_sources(test_engine PRIVATE ${wide_objects})
target_sources(test_kernels_damaged PRIVATE ${wide_objects})
find_package(Threads REQUIRED)
target_link_libraries(test_threads PRIVATE Threads::Threads)
target_sources(test_terminal_grid PRIVATE ${PROJECT_SOURCE_DIR}/cli/terminal/grid.c)
target_include_directories(test_terminal_grid PRIVATE ${PROJECT_SOURCE_DIR}/cli)

# A -march in CFLAGS shows every width the widest instructions. These are only compiled.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$" AND NOT NONET_SANITIZE)
  foreach(level v3 v4)
    foreach(width 16 32 64)
      add_test(NAME kernel_${width}_under_${level}
               COMMAND ${CMAKE_C_COMPILER} -fsyntax-only -march=x86-64-${level} -DISA=any -DWIDTH=${width} -Iinclude
                       -Isrc ${kernel_sources} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
  endforeach()
endif()

# ---- An example, which shows that the shared library works. tests/install runs them all. ----

add_executable(example_solve ${PROJECT_SOURCE_DIR}/examples/solve.c)
target_link_libraries(example_solve PRIVATE nonet_shared)
add_test(NAME example_solve COMMAND example_solve)
set_tests_properties(example_solve PROPERTIES PASS_REGULAR_EXPRESSION "^unique\n534678912\n.*\n345286179\n$")

# ---- A program that knows only release 1.0.0, with today's shared library ----

add_executable(program_1_0 compatibility/program_1_0.c)
target_link_libraries(program_1_0 PRIVATE nonet_shared PkgConfig::cmocka)
add_test(NAME program_1_0 COMMAND program_1_0)

# The rest needs a compiler for C++, or starts programs without an emulator.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# ---- Each public header compiles alone, as C and as C++ ----

enable_language(CXX)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/nonet/*.h)
foreach(header ${headers})
  foreach(extension c cpp)
    file(CONFIGURE OUTPUT ${header}.${extension} CONTENT "#include <${header}>\n")
    list(APPEND header_sources ${CMAKE_CURRENT_BINARY_DIR}/${header}.${extension})
  endforeach()
endforeach()
add_library(headers_alone OBJECT ${header_sources})
target_compile_options(headers_alone PRIVATE -Wpedantic -Werror)
set_target_properties(headers_alone PROPERTIES CXX_STANDARD 11)

# Compiled here only so that every compiler and clang-tidy see them.
file(GLOB example_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c ${PROJECT_SOURCE_DIR}/examples/*.cpp)
list(FILTER example_sources EXCLUDE REGEX "/solve\\.c$")
add_library(examples_alone OBJECT ${example_sources})

# ---- The command line, through Python ----

set(environment NONET=$<TARGET_FILE:nonet> PYTHONDONTWRITEBYTECODE=1)
if(NONET_SANITIZE)
  list(APPEND environment NONET_SANITIZED=1)
endif()
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(script ${cli_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${PYTHON} -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT "${environment}" LABELS cli)
endforeach()

add_subdirectory(python)

# The benchmark checks every answer that it times, so a tiny run of each mode is a test of it.
if(NONET_BENCH)
  add_test(NAME bench COMMAND ${PYTHON} -B ${PROJECT_SOURCE_DIR}/bench/bench.py all --build ${PROJECT_BINARY_DIR}
                              --puzzles 20 --rounds 1 --svg bench.svg --before $<TARGET_FILE:nonet>)
endif()

# ---- The web page in a browser, and the npm package under Node, where `make page` has built them ----

# Compiled for the host only so that every compiler and clang-tidy see it.
file(GLOB glue_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/glue/*.c)
add_library(glue_alone OBJECT ${glue_sources})

if(EXISTS ${PROJECT_BINARY_DIR}/nonet.html AND NOT NONET_SANITIZE)
  file(GLOB web_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/test/*.test.js)
  foreach(script ${web_tests})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME web_${name} COMMAND node ${script})
    set_tests_properties(web_${name} PROPERTIES ENVIRONMENT "${environment}" LABELS web)
  endforeach()
endif()

if(EXISTS ${shared}/accept.py)
  foreach(check ${accepted_checks})
    add_test(NAME accept_${check} COMMAND ${PYTHON} ${shared}/accept.py --nonet $<TARGET_FILE:nonet> ${check})
    set_tests_properties(accept_${check} PROPERTIES LABELS accept)
  endforeach()
  foreach(check ${long_checks})
    add_test(NAME accept_${check} CONFIGURATIONS Long
             COMMAND ${PYTHON} ${shared}/accept.py --nonet $<TARGET_FILE:nonet> ${check})
  endforeach()
  # Under the sanitizers these take minutes, and pass their own limits on time.
  set_property(TEST accept_counts accept_hard_ratings accept_made accept_methods accept_ratings
               accept_research accept_traps accept_variants APPEND PROPERTY LABELS slow)
endif()

# ---- Each fuzz/*.c is a libFuzzer program, and its test is a short run from a fixed seed ----

if(NONET_FUZZ)
  # A copy of the readers of its own, since tracing the coverage would slow the other tests.
  list(FILTER library_sources INCLUDE REGEX "/src/(base|core|format)/")
  add_library(nonet_traced STATIC ${library_sources})
  target_include_directories(nonet_traced SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
  # Readers compare text byte by byte, and a call for each comparison would slow them greatly.
  target_compile_options(nonet_traced PUBLIC -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  target_link_libraries(nonet_traced PUBLIC nonet_static)
  set_target_properties(nonet_traced PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
  foreach(source ${fuzz_sources})
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^fuzz_" "" name ${name})
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE nonet_traced)
    # libFuzzer writes only to the first folder that it is given.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus_${name})
    # With so many branches, its entropic schedule would take more time than the readers do.
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=5000 -max_len=4096 -entropic=0 corpus_${name}
                                       ${fixtures})
    set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
  endforeach()
endif()
