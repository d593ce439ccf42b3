# The .deb, which uses the system's shared libraries and fonts.

foreach(font_path IN LISTS font_paths)
  cmake_path(GET font_path FILENAME name)
  file(RELATIVE_PATH link_target /usr/${installed_assets_directory}/fonts ${font_path})
  file(CREATE_LINK ${link_target} ${staging_directory}/${name} SYMBOLIC)
  install(FILES ${staging_directory}/${name} DESTINATION ${installed_assets_directory}/fonts)
endforeach()
# Debian has no shared library for these, so the program contains their code.
foreach(package IN ITEMS libcli11-dev libsqlitecpp-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME ${package}.txt)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <developers@brolly.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three small games for five spare minutes")
set(CPACK_PACKAGE_DESCRIPTION "Brolly Arcade holds 2048 with a coach, the match-three game Zoo Swap and the\n\
umbrella runner Rooftop Rush. It opens at once, works offline and saves\nafter every move.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian reserves the "games" section for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-manrope, fonts-wqy-microhei")
# Draws the profile names that the two fonts do not cover.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libpangocairo-1.0-0)
