vitrine_library(Qml)
vitrine_glue(VitrineQml)
set_target_properties(VitrineQml PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineQml PUBLIC Vitrine::Render Vitrine::Importers Qt6::Qml Qt6::Quick
    PRIVATE Vitrine::Scene Qt6::3DInput Qt6::3DLogic)
# What Vitrine.Kuesa shares with this library, but is no API.
target_include_directories(VitrineQml PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
# A program that uses the module only from QML names none of its symbols, and the linker would leave it out.
target_link_options(VitrineQml INTERFACE LINKER:--no-as-needed)
vitrine_qml_module(VitrineQml Vitrine DEPENDENCIES QtQuick Vitrine.tooling.Qt3D.Render)

add_subdirectory(kuesa)
