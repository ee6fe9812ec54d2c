find_path(DRACO_INCLUDE_DIR draco/compression/decode.h REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
find_package(meshoptimizer REQUIRED)

target_include_directories(VitrineImporters SYSTEM PRIVATE ${DRACO_INCLUDE_DIR})
target_link_libraries(VitrineImporters PRIVATE ${DRACO_LIBRARY} $<BUILD_INTERFACE:meshoptimizer::meshoptimizer>)

vitrine_format(gltf FUNCTION importGltf EXTENSIONS gltf glb)
