# The program vitrine, the modules that draw with Qt3D, and what a desktop knows of them.

install(TARGETS vitrine EXPORT VitrineTargets)
find_libraries_from(${CMAKE_INSTALL_BINDIR} vitrine)
if(VITRINE_WITH_VIEWER)
    install(TARGETS VitrineViewer LIBRARY NAMELINK_SKIP)
    find_libraries_from(${CMAKE_INSTALL_LIBDIR} VitrineViewer)
endif()
install_qml_module(VitrineQmlplugin Vitrine main REGEX "/Vitrine/(Kuesa|Quick3D)$" EXCLUDE)
install_qml_module(VitrineKuesaplugin Vitrine/Kuesa main)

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
