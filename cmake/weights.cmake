# The weights of each network in src/vision, as a list of bytes to include: NAME.bin becomes NAME.inc.

foreach(file weights general_weights clues/line_weights clues/sum_weights)
  set(weights ${PROJECT_SOURCE_DIR}/src/vision/${file}.bin)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  file(READ ${weights} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  get_filename_component(name ${file} NAME)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc CONTENT "${bytes}\n")
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/generated)
