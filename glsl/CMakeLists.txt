find_package(glslang CONFIG REQUIRED)
find_package(spirv_cross_c_shared CONFIG REQUIRED GLOBAL)

# Its code ends up in Vitrine::MaterialGen, because qmake projects list the libraries by name.
vitrine_sources(sources include internal src)
add_library(VitrineGlsl OBJECT ${sources})
target_include_directories(VitrineGlsl PUBLIC include internal)
target_link_libraries(VitrineGlsl PUBLIC Vitrine::Base
    PRIVATE glslang::glslang glslang::glslang-default-resource-limits glslang::SPIRV spirv-cross-c-shared)
vitrine_target(VitrineGlsl)
vitrine_batches(VitrineGlsl)
vitrine_common_headers(VitrineGlsl)
