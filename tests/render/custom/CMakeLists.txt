vitrine_test(CustomMaterialTest ES LINK RenderTestSupport)
vitrine_test(LitMaterialTest ES LINK RenderTestSupport)
vitrine_test(MaterialRegistryTest LINK RenderTestSupport)

# A shader of more than 100 KB, with text that could end a literal or a comment.
set(awkward ${CMAKE_CURRENT_BINARY_DIR}/descriptions)
configure_file(descriptions/awkward.json ${awkward}/awkward.json COPYONLY)
string(REPEAT "// \"quoted\" \\n )\" */ ??= größe 色 %1 {{Type}} and some more words\n" 1600 filler)
file(CONFIGURE OUTPUT ${awkward}/filler.glsl CONTENT "${filler}" @ONLY)

# Generated code must compile with no exception from the warnings.
add_library(TestMaterials STATIC)
vitrine_add_materials(TestMaterials DESCRIPTIONS descriptions/everything.json descriptions/duotone.json
    descriptions/flat.json descriptions/matte.json ${awkward}/awkward.json)
target_compile_options(TestMaterials PRIVATE -Wall -Wextra -Wpedantic -Werror)
set_target_properties(TestMaterials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

vitrine_test(GeneratedMaterialTest ES LINK RenderTestSupport TestMaterials)
target_compile_definitions(GeneratedMaterialTest PRIVATE AWKWARD_FOLDER="${awkward}"
    DESCRIPTIONS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/descriptions")
