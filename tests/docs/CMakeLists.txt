vitrine_test(ApiReferenceTest SOURCES Declaration.cpp Reference.cpp ValueText.cpp LINK Vitrine::Kuesa)
add_dependencies(ApiReferenceTest VitrineQmlplugin VitrineKuesaplugin)
target_compile_definitions(ApiReferenceTest PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    BUILD_FOLDER="${PROJECT_BINARY_DIR}")
