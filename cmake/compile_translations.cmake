# cmake -DINPUT_DIRECTORY=DIRECTORY -DOUTPUT=FILE -P compile_translations.cmake
#
# Defines kCatalogues, with the code and text of each .po file. A .po string already is a C string literal, so it
# is enough to remove the comments and replace each keyword with a separator that
# src/core/translations.cpp splits at.
file(GLOB po_files ${INPUT_DIRECTORY}/*.po)
foreach(po_file IN LISTS po_files)
  cmake_path(GET po_file STEM code)
  file(READ ${po_file} text)
  string(REGEX REPLACE "\n(#|msgid_plural )[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\nmsgid \\1 \"\\\\4\" " text "${text}")
  string(REPLACE "\nmsgid " "\n\"\\1\" " text "${text}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " "\n\"\\\\2\" " text "${text}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " "\n\"\\\\3\" " text "${text}")
  # The linker would scatter string literals among the program's own, and so into the pages that every run loads.
  string(APPEND arrays "constexpr char kMessages_${code}[] = ${text};\n")
  string(APPEND entries "Catalogue{{\"${code}\"}, {kMessages_${code}, sizeof kMessages_${code} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "${arrays}constexpr std::array kCatalogues{\n${entries}};\n")
