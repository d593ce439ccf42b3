# The directories of the games, in the launcher's order. -DBROLLY_GAMES=match3 builds a subset.
if(NOT BROLLY_GAMES)
  set(BROLLY_GAMES twenty48 match3 runner)
endif()
set_property(GLOBAL PROPERTY BROLLY_GAMES ${BROLLY_GAMES})

foreach(game IN LISTS BROLLY_GAMES)
  add_subdirectory(${game})
  string(APPEND declarations "namespace ${game} {\n"
    "std::unique_ptr<games::GameDefinition> make_game_definition(const std::filesystem::path& assets_directory);\n}\n")
  string(APPEND registrations "  registry.push_back(${game}::make_game_definition(assets_directory));\n")
endforeach()

configure_file(game_registry.cpp.in registry/game_registry.cpp)
brolly_add_layer(game_registry ${CMAKE_CURRENT_BINARY_DIR}/registry DEPENDS games_api ${BROLLY_GAMES})
