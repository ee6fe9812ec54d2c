find_package(Qt6 REQUIRED COMPONENTS Quick3D)

vitrine_library(Quick3D)
set_target_properties(VitrineQuick3D PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineQuick3D PUBLIC Qt6::Qml Qt6::Quick3D
    PRIVATE Vitrine::Importers Vitrine::Scene VitrineEnvironment VitrineBakedLighting)
target_include_directories(VitrineQuick3D PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
# A program that uses the module only from QML names none of its symbols, and the linker would leave it out.
target_link_options(VitrineQuick3D INTERFACE LINKER:--no-as-needed)
vitrine_qml_module(VitrineQuick3D Vitrine.Quick3D DEPENDENCIES QtQuick3D)

# The renderer's own tone mapping, as an effect of Qt Quick 3D, which declares the uniforms itself.
set(parts ${PROJECT_SOURCE_DIR}/shaders/core/tonemapping.glsl ${CMAKE_CURRENT_SOURCE_DIR}/shaders/tones.frag)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
set(effect "")
foreach(part IN LISTS parts)
    file(READ ${part} text)
    string(REGEX REPLACE "\nuniform [^\n]*" "" text "${text}")
    string(APPEND effect "${text}\n")
endforeach()
file(CONFIGURE OUTPUT tones.frag CONTENT "${effect}" @ONLY)
qt_add_resources(VitrineQuick3D quick3d_shaders PREFIX /vitrine/quick3d BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/tones.frag)
