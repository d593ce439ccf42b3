# Finds the fonts, which are installed with the assets. Set FONT_<NAME> to override a file. The program opens them by a
# path relative to its own, so the build directory gets links to them.
file(GLOB font_directories LIST_DIRECTORIES true
  /usr/share/fonts/* /usr/share/fonts/*/* /usr/local/share/fonts/* $ENV{HOME}/.local/share/fonts)

set(BROLLY_FONT_DEFINITIONS BROLLY_INSTALLED_FONTS="${relative_assets_directory}/fonts")

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/fonts)
foreach(font IN ITEMS
    MEDIUM=Manrope-Medium.ttf BOLD=Manrope-Bold.ttf HEAVY=Manrope-ExtraBold.ttf CHINESE=wqy-microhei.ttc)
  string(REPLACE "=" ";" font ${font})
  list(POP_FRONT font name file)
  find_file(FONT_${name} ${file} PATHS ${font_directories} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  cmake_path(GET FONT_${name} FILENAME file)
  file(CREATE_LINK ${FONT_${name}} ${PROJECT_BINARY_DIR}/fonts/${file} SYMBOLIC)
  list(APPEND BROLLY_FONT_DEFINITIONS BROLLY_FONT_${name}="${file}")
  list(APPEND font_paths ${FONT_${name}})
endforeach()
