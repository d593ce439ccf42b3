# Where the assets are installed: `installed_assets_directory` is relative to the prefix, and
# `relative_assets_directory` to the program's directory.
include(GNUInstallDirs)

if(WIN32)
  set(CMAKE_INSTALL_BINDIR .)
  set(installed_assets_directory assets)
  set(relative_assets_directory assets)
else()
  set(installed_assets_directory ${CMAKE_INSTALL_DATADIR}/brolly)
  file(RELATIVE_PATH relative_assets_directory ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/brolly)
endif()
