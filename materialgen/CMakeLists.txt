vitrine_library(MaterialGen)
target_link_libraries(VitrineMaterialGen PUBLIC Vitrine::Base PRIVATE VitrineGlsl)
target_include_directories(VitrineMaterialGen PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/glsl/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/glsl/internal>)
# Exporting glslang's thousands of symbols would slow every start.
target_link_options(VitrineMaterialGen PRIVATE LINKER:--exclude-libs,ALL)
# What the command and the renderer share with the library, but is no API.
target_include_directories(VitrineMaterialGen PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
set(shaders ${PROJECT_SOURCE_DIR}/shaders/custom)
file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS ${shaders}/*)
qt_add_resources(VitrineMaterialGen materialgen_shaders PREFIX /vitrine/materialgen BASE ${shaders} FILES ${shader_files})

vitrine_program(materialgen command)
vitrine_glue(materialgen)
add_executable(Vitrine::materialgen ALIAS materialgen)
target_link_libraries(materialgen PRIVATE Vitrine::MaterialGen)
target_compile_definitions(materialgen PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")
file(GLOB templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
qt_add_resources(materialgen materialgen_templates PREFIX / OPTIONS --no-compress FILES ${templates} material.schema.json)

include(VitrineMaterials.cmake)
