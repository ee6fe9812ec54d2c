add_subdirectory(viewer)

vitrine_sources(sources src)
add_executable(vitrine ${sources})
target_include_directories(vitrine PRIVATE src)
target_compile_definitions(vitrine PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitrine PRIVATE Vitrine::Render Vitrine::Importers Vitrine::Viewer)
vitrine_target(vitrine PCH ${VITRINE_PCH_ASSET} <QCommandLineParser> <QGuiApplication> <Qt3DCore/QEntity>)
