# The licences of everything in a portable package, and the sources that libunistring's licence requires.

install(DIRECTORY ${portable_prefix}/licences DESTINATION .)
install(FILES ${packaging_directory}/licences.txt DESTINATION licences RENAME README.txt)
install(FILES LICENSE DESTINATION licences RENAME brolly.txt)
install(FILES assets/sound/FluidR3-LICENSE.txt DESTINATION licences RENAME fluidr3.txt)
install(FILES /usr/share/doc/libstdc++6/copyright DESTINATION licences RENAME gcc-runtime.txt)
foreach(package IN ITEMS fonts-manrope fonts-wqy-microhei)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's copyright files refer to these instead of quoting them.
foreach(name IN ITEMS Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${name} DESTINATION licences RENAME ${name}.txt)
endforeach()

install(CODE "execute_process(WORKING_DIRECTORY [[${PROJECT_SOURCE_DIR}]] COMMAND_ERROR_IS_FATAL ANY
  COMMAND [[${CMAKE_COMMAND}]] -E tar czf [[${staging_directory}/brolly-source.tar.gz]]
    CMakeLists.txt CMakePresets.json LICENSE run cmake src assets/translations assets/sound/FluidR3-LICENSE.txt)")
install(FILES ${staging_directory}/brolly-source.tar.gz DESTINATION licences)
