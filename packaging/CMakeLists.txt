include(CMakePackageConfigHelpers)

set(VITRINE_QML_DIR ${CMAKE_INSTALL_LIBDIR}/qt6/qml CACHE STRING "Where to install the QML module, below the prefix")
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Vitrine)

# Each finds the libraries from its own folder, so an installation can be moved.
function(find_libraries_from folder)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH way ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    foreach(target IN LISTS ARGN)
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${way}")
        set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
    endforeach()
endfunction()

set(libraries Base Asset Importers MaterialGen Render Qml Kuesa)
foreach(library IN LISTS libraries ITEMS Glsl)
    get_target_property(folder Vitrine${library} SOURCE_DIR)
    install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()
list(TRANSFORM libraries PREPEND Vitrine)
install(TARGETS ${libraries} materialgen EXPORT VitrineTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS vitrine)
install(TARGETS VitrineScene EXPORT VitrineTargets)
install(TARGETS vitrine-bake-lighting DESTINATION libexec/vitrine)
find_libraries_from(${CMAKE_INSTALL_LIBDIR} ${libraries} VitrineScene)
find_libraries_from(${CMAKE_INSTALL_BINDIR} vitrine materialgen)
find_libraries_from(libexec/vitrine vitrine-bake-lighting)
if(VITRINE_WITH_VIEWER)
    install(TARGETS VitrineViewer LIBRARY NAMELINK_SKIP)
    find_libraries_from(${CMAKE_INSTALL_LIBDIR} VitrineViewer)
endif()
if(VITRINE_WITH_ASSIMP)
    install(TARGETS vitrine-assimp DESTINATION ${CMAKE_INSTALL_LIBDIR}/vitrine)
    find_libraries_from(${CMAKE_INSTALL_LIBDIR}/vitrine vitrine-assimp)
endif()

install(TARGETS VitrineQmlplugin DESTINATION ${VITRINE_QML_DIR}/Vitrine)
install(TARGETS VitrineKuesaplugin DESTINATION ${VITRINE_QML_DIR}/Vitrine/Kuesa)
install(DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Vitrine DESTINATION ${VITRINE_QML_DIR}
    FILES_MATCHING REGEX "/(qmldir|[^/]*\\.qml(types)?)$")
set_property(TARGET VitrineQmlplugin VitrineKuesaplugin PROPERTY INSTALL_RPATH "")
find_libraries_from(${VITRINE_QML_DIR}/Vitrine VitrineQmlplugin)
find_libraries_from(${VITRINE_QML_DIR}/Vitrine/Kuesa VitrineKuesaplugin)

install(EXPORT VitrineTargets NAMESPACE Vitrine:: DESTINATION ${package_dir})
configure_package_config_file(VitrineConfig.cmake.in VitrineConfig.cmake INSTALL_DESTINATION ${package_dir}
    PATH_VARS VITRINE_QML_DIR)
# A later release serves a program that was written for an earlier one.
write_basic_package_version_file(VitrineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfigVersion.cmake
    ../materialgen/VitrineHostTools.cmake ../materialgen/VitrineMaterials.cmake DESTINATION ${package_dir})

# They are made by running the programs.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT vitrine.1.gz materialgen.1.gz
        COMMAND ${CMAKE_COMMAND} -DVITRINE=$<TARGET_FILE:vitrine> -DMATERIALGEN=$<TARGET_FILE:materialgen>
            -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPages.cmake
        COMMAND gzip -9nf vitrine.1 materialgen.1
        DEPENDS vitrine materialgen ManPages.cmake
        COMMENT "Writing the man pages"
        VERBATIM)
    add_custom_target(man-pages ALL DEPENDS vitrine.1.gz materialgen.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1.gz ${CMAKE_CURRENT_BINARY_DIR}/materialgen.1.gz
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(data ${CMAKE_INSTALL_DATADIR})
file(STRINGS vitrine-mime.xml own_types REGEX "<mime-type ")
list(TRANSFORM own_types REPLACE ".*type=\"([^\"]+)\".*" "\\1")
set(MIME_TYPES model/gltf+json model/gltf-binary model/obj model/stl model/3mf image/x-3ds ${own_types})
configure_file(vitrine.desktop.in vitrine.desktop @ONLY)
configure_file(vitrine.thumbnailer.in vitrine.thumbnailer @ONLY)
if(VITRINE_WITH_VIEWER)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrine.desktop DESTINATION ${data}/applications)
endif()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrine.thumbnailer DESTINATION ${data}/thumbnailers)
install(FILES vitrine-mime.xml DESTINATION ${data}/mime/packages RENAME vitrine.xml)
install(FILES ../resources/icons/vitrine.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(program IN ITEMS vitrine materialgen)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES ../materialgen/material.schema.json DESTINATION ${data}/vitrine)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/vitrine)

include(Debian.cmake)
