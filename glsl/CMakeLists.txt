find_package(glslang CONFIG REQUIRED)

# Its code ends up in Vitrine::MaterialGen, because qmake projects list the libraries by name.
vitrine_sources(sources include internal src)
add_library(VitrineGlsl OBJECT ${sources})
target_include_directories(VitrineGlsl PUBLIC include internal)
target_link_libraries(VitrineGlsl PUBLIC Vitrine::Base PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
vitrine_target(VitrineGlsl)
vitrine_batches(VitrineGlsl)
vitrine_common_headers(VitrineGlsl)
