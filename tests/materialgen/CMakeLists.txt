vitrine_test(DescriptionTest LINK Vitrine::MaterialGen)
vitrine_test(ShaderFaultsTest LINK Vitrine::MaterialGen)

vitrine_test(GeneratorTest LINK Vitrine::MaterialGen)
add_dependencies(GeneratorTest materialgen)
target_compile_definitions(GeneratorTest PRIVATE MATERIALGEN="$<TARGET_FILE:materialgen>" CMAKE_COMMAND="${CMAKE_COMMAND}"
    MATERIALS_CMAKE="${PROJECT_SOURCE_DIR}/materialgen/VitrineMaterials.cmake")
