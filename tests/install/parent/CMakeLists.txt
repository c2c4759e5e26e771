# A project in another language that builds nonet from the folder SOURCE.
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES CXX)

if(FETCH)
  include(FetchContent)
  FetchContent_Declare(nonet SOURCE_DIR ${SOURCE})
  FetchContent_MakeAvailable(nonet)
else()
  add_subdirectory(${SOURCE} nonet)
endif()
get_directory_property(targets DIRECTORY ${SOURCE} BUILDSYSTEM_TARGETS)
message(STATUS "nonet's targets: ${targets}")

add_executable(with_shared ${SOURCE}/examples/solutions.cpp)
target_link_libraries(with_shared PRIVATE nonet::nonet)
add_executable(with_static ${SOURCE}/examples/solutions.cpp)
target_link_libraries(with_static PRIVATE nonet::static)
