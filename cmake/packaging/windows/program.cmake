# What the `brolly` target needs on Windows: its resources, its subsystem, and a second executable for the console.

enable_language(RC)
find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)

set(icon_source ${PROJECT_SOURCE_DIR}/assets/art/app-icon.svg)
foreach(size IN ITEMS 16 24 32 48 64 256)
  list(APPEND icon_commands COMMAND ${RSVG_CONVERT_PROGRAM} -w ${size} -h ${size} -o icon-${size}.png ${icon_source})
  list(APPEND icon_images --raw=icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/brolly.ico
  ${icon_commands} COMMAND ${ICOTOOL_PROGRAM} --create --output=${PROJECT_BINARY_DIR}/brolly.ico ${icon_images}
  DEPENDS ${icon_source})

configure_file(${CMAKE_CURRENT_LIST_DIR}/brolly.manifest ${PROJECT_BINARY_DIR}/brolly.manifest @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/brolly.rc brolly.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/brolly.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/brolly.ico;${PROJECT_BINARY_DIR}/brolly.manifest")
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/brolly.rc)

# brolly.exe has the GUI subsystem, so a double click opens no console, but a shell does not wait for it. brolly.com is
# the same program with the console subsystem. PATHEXT lists .com before .exe, so the command `brolly` runs that one.
set_target_properties(brolly PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(brolly PRIVATE windows_resources)
add_executable(brolly_console main.cpp)
target_link_libraries(brolly_console PRIVATE cli windows_resources)
set_target_properties(brolly_console PROPERTIES
  OUTPUT_NAME brolly SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
