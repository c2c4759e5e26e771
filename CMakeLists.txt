cmake_minimum_required(VERSION 3.18)
project(nonet VERSION 0.1.0 DESCRIPTION "A Sudoku engine" LANGUAGES C)

option(NONET_TESTS "Build the tests and the example" OFF)
option(NONET_BENCH "Build the programs that the benchmark uses" OFF)
option(NONET_WERROR "Treat warnings as errors" OFF)
option(NONET_SANITIZE "Use AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NONET_TSAN "Use ThreadSanitizer instead" OFF)
option(NONET_FUZZ "With the tests, build the libFuzzer programs (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wwrite-strings
                    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes> $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
if(NONET_WERROR)
  add_compile_options(-Werror)
endif()
set(sanitizers address,undefined)
if(NONET_TSAN)
  set(NONET_SANITIZE ON)
  set(sanitizers thread)
endif()
if(NONET_SANITIZE)
  add_compile_options(-O1 -g1 -UNDEBUG -DNN_SANITIZED -fsanitize=${sanitizers} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${sanitizers})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The library's calls to its own API are direct, and a program loads only the libraries that it uses.
  add_compile_options(-fno-semantic-interposition)
  add_link_options(LINKER:--as-needed)
endif()
include_directories(include src)

# ---- The library ----

find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)
file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c src/solve/engine/*.c src/solve/textbook/*.c
     src/logic/*/*.c)
add_library(nonet_objects OBJECT ${library_sources})
target_include_directories(nonet_objects SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
include(cmake/kernels.cmake)
include(cmake/weights.cmake)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_subdirectory(web/glue)
  return()
endif()

add_library(nonet_static STATIC $<TARGET_OBJECTS:nonet_objects> ${kernel_objects})
add_library(nonet_shared SHARED $<TARGET_OBJECTS:nonet_objects> ${kernel_objects})
target_link_libraries(nonet_static PUBLIC m)
target_link_libraries(nonet_shared PRIVATE m)
set_target_properties(nonet_static nonet_shared PROPERTIES OUTPUT_NAME nonet)
set_target_properties(nonet_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# ---- The command line ----

include(cmake/cadical.cmake)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
find_package(Threads REQUIRED)
add_executable(nonet ${cli_sources})
target_compile_definitions(nonet PRIVATE _GNU_SOURCE)
target_link_libraries(nonet PRIVATE nonet_static nonet_cadical Threads::Threads)

# ---- The helpers: each folder builds one program beside nonet, if it finds its libraries ----

find_package(PkgConfig)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(GLOB helpers CONFIGURE_DEPENDS helpers/*/CMakeLists.txt)
foreach(helper ${helpers})
  get_filename_component(folder ${helper} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY)

if(NONET_BENCH)
  add_executable(bench_empty bench/empty.c)
  add_executable(bench_calls bench/calls.c)
  target_link_libraries(bench_calls PRIVATE nonet_static)
endif()

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
