cmake_minimum_required(VERSION 3.21)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/nonet/base.h)
file(STRINGS include/nonet/base.h version REGEX "^#define NONET_VERSION \"")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(nonet VERSION ${version} DESCRIPTION "A Sudoku engine" LANGUAGES C)

# Inside another project, only the library is built, with that project's build type and flags.
option(NONET_INSTALL "Install what is built" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
  option(NONET_TESTS "Build the tests" OFF)
  option(NONET_BENCH "Build the programs that the benchmark uses" OFF)
  option(NONET_WERROR "Treat warnings as errors" OFF)
  option(NONET_SANITIZE "Use AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
  option(NONET_TSAN "Use ThreadSanitizer instead" OFF)
  option(NONET_FUZZ "With the tests, build the libFuzzer programs (needs Clang)" OFF)

  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # The build type's flags come last, and would overrule a packager's.
  if(CMAKE_C_FLAGS MATCHES "(^| )-O")
    string(REPLACE "-O3" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wwrite-strings
                    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes> $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
if(NONET_WERROR)
  add_compile_options(-Werror)
endif()
include(cmake/clang.cmake)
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
include_directories(BEFORE include src)

# ---- The library ----

find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/solve/kernel/[^/]*$")
add_library(nonet_objects OBJECT ${library_sources})
target_include_directories(nonet_objects SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
# A fused multiply and add rounds differently, and only some processors have one. No search may depend on that,
# here or in the kernels.
file(GLOB engine_sources CONFIGURE_DEPENDS src/solve/engine/*.c src/solve/learn/*.c src/solve/cover/*.c)
set_source_files_properties(${engine_sources} PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
set(kernel_objects "")
include(cmake/kernels.cmake)
include(cmake/weights.cmake)

if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_subdirectory(web/glue)
  return()
endif()

add_library(nonet_static STATIC $<TARGET_OBJECTS:nonet_objects> ${kernel_objects})
add_library(nonet_shared SHARED $<TARGET_OBJECTS:nonet_objects> ${kernel_objects})
target_link_libraries(nonet_static PUBLIC m)
target_link_libraries(nonet_shared PRIVATE m)
set_target_properties(nonet_static nonet_shared PROPERTIES OUTPUT_NAME nonet INTERFACE_INCLUDE_DIRECTORIES
                      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(nonet_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The names that other projects use, whether they find nonet installed or build it themselves.
add_library(nonet::nonet ALIAS nonet_shared)
add_library(nonet::static ALIAS nonet_static)
set_target_properties(nonet_shared PROPERTIES EXPORT_NAME nonet)
set_target_properties(nonet_static PROPERTIES EXPORT_NAME static)

if(NONET_INSTALL)
  include(cmake/install_library.cmake)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# ---- The command line ----

include(cmake/cadical.cmake)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/cli/(describe/[^/]*|main\\.c)$")
find_package(Threads REQUIRED)
add_library(nonet_cli OBJECT ${cli_sources})
target_include_directories(nonet_cli PUBLIC cli .)
target_link_libraries(nonet_cli PUBLIC nonet_static nonet_cadical Threads::Threads)
add_executable(nonet cli/main.c)
target_link_libraries(nonet PRIVATE nonet_cli)

# ---- The helpers: each folder builds one program beside nonet, if it finds its libraries ----

find_package(PkgConfig)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(GLOB helpers CONFIGURE_DEPENDS helpers/*/CMakeLists.txt)
foreach(helper ${helpers})
  get_filename_component(folder ${helper} DIRECTORY)
  add_subdirectory(${folder})
  get_filename_component(name ${folder} NAME)
  list(APPEND helper_names nonet-${name})
endforeach()

add_subdirectory(cli/describe)
unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY)

if(NONET_INSTALL)
  include(cmake/install_program.cmake)
  include(packaging/deb.cmake)
endif()

if(NONET_BENCH)
  add_executable(bench_empty bench/empty.c)
  add_executable(bench_calls bench/calls.c)
  target_link_libraries(bench_calls PRIVATE nonet_static)
endif()

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
