# The install rules. The files in packaging/ add those of each system and each package, and the CPack settings.

set(packaging_directory ${PROJECT_SOURCE_DIR}/cmake/packaging)
set(staging_directory ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${staging_directory})

install(TARGETS brolly)
install(DIRECTORY assets/ DESTINATION ${installed_assets_directory}
  PATTERN source EXCLUDE PATTERN translations EXCLUDE PATTERN *LICENSE* EXCLUDE)
if(NOT BROLLY_PACKAGE STREQUAL deb)
  foreach(font_path IN LISTS font_paths)
    cmake_path(GET font_path FILENAME name)
    file(REAL_PATH ${font_path} font_path)
    install(FILES ${font_path} DESTINATION ${installed_assets_directory}/fonts RENAME ${name})
  endforeach()
endif()
if(NOT WIN32)
  include(${packaging_directory}/freedesktop.cmake)
endif()

if(BROLLY_PACKAGE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_VENDOR "Brolly Arcade developers")
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  include(${packaging_directory}/${BROLLY_PACKAGE}.cmake)
  include(CPack)
endif()
