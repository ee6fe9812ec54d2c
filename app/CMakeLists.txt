add_subdirectory(viewer)

vitrine_program(vitrine src)
vitrine_glue(vitrine)
target_include_directories(vitrine PRIVATE src)
target_compile_definitions(vitrine PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitrine PRIVATE Vitrine::Render Vitrine::Importers Vitrine::Viewer)
