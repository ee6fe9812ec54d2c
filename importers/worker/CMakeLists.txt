# The program that runs assimp for the importers library, which looks for it in the folder "vitrine" beside itself.
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)

vitrine_program(vitrine-assimp .)
set_target_properties(vitrine-assimp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/vitrine)
target_include_directories(vitrine-assimp PRIVATE ../include ../src/assimp)
target_link_libraries(vitrine-assimp PRIVATE Vitrine::Asset assimp::assimp meshoptimizer::meshoptimizer)
vitrine_link_plain(vitrine-assimp zip zip.h)
add_dependencies(VitrineImporters vitrine-assimp)
