# `cpack` in a build folder that was configured with -DCMAKE_INSTALL_PREFIX=/usr writes vitrine, and
# vitrine-quick3d if that is built.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vitrine)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME vitrine)
set(CPACK_PACKAGE_CONTACT "The Vitrine project <nobody@example.org>")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_MAIN_DESCRIPTION "Opens glTF 2.0, .omesh, YAML scenes, .vox and what assimp reads, in a window or
as a picture with no display. Includes materialgen, the libraries and their headers.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded at run time, which dpkg-shlibdeps cannot see.
file(READ ${PROJECT_SOURCE_DIR}/packages.txt packages)
string(REGEX REPLACE ".*# Run\n([^#]*[^#\n])\n+#.*" "\\1" packages "${packages}")
string(REPLACE "\n" ", " CPACK_DEBIAN_MAIN_PACKAGE_DEPENDS "${packages}")
set(CPACK_DEBIAN_MAIN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS "cmake, qt6-3d-dev, qt6-declarative-dev, libglm-dev, rapidjson-dev")

set(CPACK_DEBIAN_QUICK3D_DESCRIPTION "The QML module Vitrine.Quick3D, which shows the same files in Qt Quick 3D.
It links that library, which is under the GPL.")
set(CPACK_DEBIAN_QUICK3D_PACKAGE_DEPENDS "vitrine (= ${PROJECT_VERSION}), qml6-module-quick3d")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

# Debian's policy asks for a changelog, and for ldconfig to be told of libraries.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog "vitrine (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * Vitrine ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9nf changelog WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine)
if(VITRINE_WITH_QUICK3D)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine-quick3d
        COMPONENT quick3d)
endif()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

include(CPack)
