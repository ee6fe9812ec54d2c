if(NOT VITRINE_WITH_QUICK3D)
    return()
endif()

# A static library, whose resources a linker would like to leave out.
add_library(Quick3DTestSupport STATIC Window3D.cpp)
target_link_libraries(Quick3DTestSupport PUBLIC TestSupport Qt6::Quick Qt6::Quick3D)
vitrine_target(Quick3DTestSupport)
file(GLOB descriptions CONFIGURE_DEPENDS descriptions/*.json)
vitrine_add_materials(Quick3DTestSupport TARGET quick3d DESCRIPTIONS ${descriptions} ${Vitrine_MATERIALS_DIR}/toon.json)

vitrine_test(Quick3DMaterialTest WINDOW VULKAN LINK Quick3DTestSupport)
vitrine_test(AssetNodeTest WINDOW THREADED VULKAN LINK Quick3DTestSupport Vitrine::Quick3D Vitrine::Importers)
vitrine_test(Quick3DToolTest WINDOW VULKAN LINK Vitrine::Importers)
target_compile_definitions(Quick3DToolTest PRIVATE TOOL="$<TARGET_FILE:vitrine-quick3d>")
add_dependencies(Quick3DToolTest vitrine-quick3d)
