# The Linux tarball, which needs only glibc and a display server's client libraries.

include(${packaging_directory}/licences.cmake)
file(CREATE_LINK ${CMAKE_INSTALL_BINDIR}/brolly ${staging_directory}/brolly SYMBOLIC)
install(FILES ${staging_directory}/brolly DESTINATION .)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME brolly-${PROJECT_VERSION}-linux-x64)
set(CPACK_ARCHIVE_UID 0)
set(CPACK_ARCHIVE_GID 0)
