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

function(install_qml_module plugin folder component)
    install(TARGETS ${plugin} DESTINATION ${VITRINE_QML_DIR}/${folder} COMPONENT ${component})
    install(DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/${folder}/ DESTINATION ${VITRINE_QML_DIR}/${folder}
        COMPONENT ${component} FILES_MATCHING REGEX "/(qmldir|[^/]*\\.qml(types)?)$" ${ARGN})
    set_property(TARGET ${plugin} PROPERTY INSTALL_RPATH "")
    find_libraries_from(${VITRINE_QML_DIR}/${folder} ${plugin})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
set(libraries Base Asset Importers MaterialGen)
if(VITRINE_WITH_QT3D)
    list(APPEND libraries Render Qml Kuesa)
endif()
foreach(library IN LISTS libraries ITEMS Glsl)
    get_target_property(folder Vitrine${library} SOURCE_DIR)
    install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()
list(TRANSFORM libraries PREPEND Vitrine)
install(TARGETS ${libraries} materialgen EXPORT VitrineTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS VitrineScene VitrinePipeline EXPORT VitrineTargets)
install(TARGETS vitrine-bake-lighting DESTINATION libexec/vitrine)
find_libraries_from(${CMAKE_INSTALL_LIBDIR} ${libraries} VitrineScene VitrinePipeline)
find_libraries_from(${CMAKE_INSTALL_BINDIR} materialgen)
find_libraries_from(libexec/vitrine vitrine-bake-lighting)
if(VITRINE_WITH_ASSIMP)
    install(TARGETS vitrine-assimp DESTINATION ${CMAKE_INSTALL_LIBDIR}/vitrine)
    find_libraries_from(${CMAKE_INSTALL_LIBDIR}/vitrine vitrine-assimp)
endif()

set(data ${CMAKE_INSTALL_DATADIR})
set(materials_dir ${data}/vitrine/materials)
install(DIRECTORY ${Vitrine_MATERIALS_DIR}/ DESTINATION ${materials_dir})
install(EXPORT VitrineTargets NAMESPACE Vitrine:: DESTINATION ${package_dir})
configure_package_config_file(VitrineConfig.cmake.in VitrineConfig.cmake INSTALL_DESTINATION ${package_dir}
    PATH_VARS VITRINE_QML_DIR materials_dir)
# A later release serves a program that was written for an earlier one.
write_basic_package_version_file(VitrineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfigVersion.cmake
    ../materialgen/VitrineHostTools.cmake ../materialgen/VitrineMaterials.cmake ../pipeline/VitrineAssets.cmake
    DESTINATION ${package_dir})

install(FILES ../materialgen/material.schema.json ../pipeline/budget.schema.json DESTINATION ${data}/vitrine)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/vitrine)

if(VITRINE_WITH_QUICK3D)
    include(Quick3D.cmake)
endif()
if(VITRINE_WITH_QT3D)
    include(Qt3D.cmake)
    include(Debian.cmake)
endif()
