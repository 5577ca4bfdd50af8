# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

# Debian wants these compressed, with no timestamp.
function(fill_in_and_compress name)
  configure_file(${name}.in ${name} @ONLY)
  execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Whoever makes a package answers for it. Debian's tools take that person from these two variables.
if(DEFINED ENV{DEBEMAIL})
  set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
  execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
fill_in_and_compress(inquest.1)
fill_in_and_compress(changelog)

target_link_options(inquest PRIVATE LINKER:-z,relro,-z,now)

install(TARGETS inquest)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/inquest.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${PROJECT_SOURCE_DIR}/README.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md TYPE DOC)
install(FILES ${PROJECT_BINARY_DIR}/client/licences.txt ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# Whatever the builder's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five deduction games for friends on their phones")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Inquest serves Manor, Foxtrail, Tangle, Whispers and Casefile to web browsers.
Friends join with a room code, pass one device round, or play alone against
bots. An assistant gives exact odds for a boxed game at a real table.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, nginx, postgresql")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
