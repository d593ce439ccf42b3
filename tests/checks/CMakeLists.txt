foreach(check IN ITEMS format headers layers layers-self-test sound tidy tidy-windows)
  add_test(NAME check.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${check})
endforeach()
add_test(NAME check.translations COMMAND ${PROJECT_SOURCE_DIR}/assets/translations/update --check)
add_test(NAME check.install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install ${PROJECT_BINARY_DIR})
# clang-tidy uses every core.
set_tests_properties(check.tidy PROPERTIES RUN_SERIAL ON TIMEOUT 1500)

get_directory_property(checks TESTS)
set_tests_properties(${checks} PROPERTIES LABELS check)
