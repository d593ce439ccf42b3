# The desktop entry, icon, AppStream data and documentation of an install on Linux.

set(data_directory ${CMAKE_INSTALL_DATADIR})
install(FILES assets/art/app-icon.svg DESTINATION ${data_directory}/icons/hicolor/scalable/apps
  RENAME org.brolly_arcade.brolly.svg)
install(FILES ${packaging_directory}/org.brolly_arcade.brolly.desktop DESTINATION ${data_directory}/applications)
install(FILES ${packaging_directory}/org.brolly_arcade.brolly.metainfo.xml DESTINATION ${data_directory}/metainfo)

# Installs `source` as `destination`/`name`, compressed without a timestamp as Debian policy requires.
function(brolly_install_compressed source name destination)
  execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${staging_directory}/${name} COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  install(FILES ${staging_directory}/${name} DESTINATION ${destination})
endfunction()
brolly_install_compressed(${packaging_directory}/brolly.6 brolly.6.gz ${CMAKE_INSTALL_MANDIR}/man6)
brolly_install_compressed(${packaging_directory}/changelog changelog.gz ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES assets/sound/FluidR3-LICENSE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
