find_package(assimp REQUIRED)

add_executable(GltfBench GltfBench.cpp)
set_target_properties(GltfBench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(GltfBench PRIVATE Vitrine::Importers assimp::assimp)
vitrine_target(GltfBench)
