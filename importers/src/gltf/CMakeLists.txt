find_package(meshoptimizer REQUIRED)
target_link_libraries(VitrineImporters PRIVATE $<BUILD_INTERFACE:meshoptimizer::meshoptimizer>)

if(VITRINE_WITH_DRACO)
    find_path(DRACO_INCLUDE_DIR draco/compression/decode.h REQUIRED)
    find_library(DRACO_LIBRARY draco REQUIRED)
    target_include_directories(VitrineImporters SYSTEM PRIVATE ${DRACO_INCLUDE_DIR})
    target_link_libraries(VitrineImporters PRIVATE ${DRACO_LIBRARY})
else()
    target_compile_definitions(VitrineImporters PRIVATE VITRINE_WITHOUT_DRACO)
endif()

vitrine_format(gltf FUNCTION importGltf EXTENSIONS gltf glb)
