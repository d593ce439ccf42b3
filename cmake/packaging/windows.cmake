# The Windows zip and installer.

include(${packaging_directory}/licences.cmake)
install(TARGETS brolly_console)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME brolly-${PROJECT_VERSION}-windows-x64)
set(CPACK_NSIS_MUI_ICON ${PROJECT_BINARY_DIR}/brolly.ico)
# CPack's own NSIS.template.in always asks for elevation.
set(CPACK_MODULE_PATH ${packaging_directory}/nsis)
