# nonet_cadical gives cli/external/cadical.h and, where CaDiCaL and a C++ compiler are found, the solver behind it.
option(NONET_CADICAL "Use CaDiCaL for the method sat, if it is installed" ON)

if(NONET_CADICAL)
  find_path(CADICAL_INCLUDE_DIR cadical.hpp)
  find_library(CADICAL_LIBRARY NAMES libcadical.a cadical)
endif()
# Left to itself, a cross-build would pick the host's C++ compiler.
if(NONET_CADICAL AND CADICAL_INCLUDE_DIR AND CADICAL_LIBRARY AND NOT CMAKE_CROSSCOMPILING)
  include(CheckLanguage)
  check_language(CXX)
endif()
if(NOT (NONET_CADICAL AND CADICAL_INCLUDE_DIR AND CADICAL_LIBRARY AND CMAKE_CXX_COMPILER))
  message(STATUS "Building without CaDiCaL, so without the method sat")
  add_library(nonet_cadical INTERFACE)
  target_include_directories(nonet_cadical INTERFACE cli)
  return()
endif()

enable_language(CXX)
add_library(nonet_cadical STATIC cli/external/cadical.cpp)
target_compile_definitions(nonet_cadical PUBLIC NONET_CADICAL)
target_include_directories(nonet_cadical PUBLIC cli)
target_include_directories(nonet_cadical SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(nonet_cadical PRIVATE ${CADICAL_LIBRARY})

# The C compiler still links the programs, and its sanitizers need not be those of the C++ compiler.
set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)
target_compile_options(nonet_cadical PRIVATE -fno-sanitize=all)

# Loading the C++ runtime would take longer than all the rest of a short run.
find_library(STATIC_CXX_LIBRARY libstdc++.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(STATIC_CXX_LIBRARY)
  target_link_libraries(nonet_cadical PRIVATE ${STATIC_CXX_LIBRARY})
  target_link_options(nonet_cadical INTERFACE -static-libgcc)
endif()
