# Image-based light, with no graphics: the prefilter, its cache, and the lighting that is worked out at build time.

vitrine_sources(sources src)
add_library(VitrineEnvironment STATIC ${sources})
target_include_directories(VitrineEnvironment PUBLIC src)
target_link_libraries(VitrineEnvironment PUBLIC Vitrine::Asset)
vitrine_target(VitrineEnvironment)
vitrine_batches(VitrineEnvironment)
# The convolution relies on the vectoriser, and runs during every build, a debug build included.
target_compile_options(VitrineEnvironment PRIVATE -O3 -fno-math-errno -fno-trapping-math)

vitrine_program(vitrine-bake-lighting tool)
set_target_properties(vitrine-bake-lighting PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/vitrine)
target_link_libraries(vitrine-bake-lighting PRIVATE VitrineEnvironment)
vitrine_link_plain(vitrine-bake-lighting stb stb_image_write.h)

set(baked ${CMAKE_CURRENT_BINARY_DIR}/studio.environment ${CMAKE_CURRENT_BINARY_DIR}/albedo.table)
set(panoramas product.hdr dark.hdr daylight.hdr overcast.hdr sunset.hdr)
vitrine_host_tool(baker vitrine-bake-lighting vitrine-bake-lighting)
add_custom_command(OUTPUT ${baked} ${panoramas}
    COMMAND ${baker} ${baked} ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDS ${baker}
    COMMENT "Prefiltering the studio environment")

# Stored uncompressed, so that the data goes from the library's pages straight to the driver.
add_library(VitrineBakedLighting OBJECT)
target_link_libraries(VitrineBakedLighting PRIVATE Qt6::Core)
set_source_files_properties(${baked} PROPERTIES GENERATED ON)
file(CONFIGURE OUTPUT lighting.qrc CONTENT
    "<RCC><qresource prefix=\"/vitrine/lighting\"><file>studio.environment</file><file>albedo.table</file></qresource></RCC>")
add_custom_command(OUTPUT qrc_lighting.cpp
    COMMAND Qt6::rcc --no-compress --format-version 1 --name vitrine_lighting -o qrc_lighting.cpp lighting.qrc
    DEPENDS ${baked} ${CMAKE_CURRENT_BINARY_DIR}/lighting.qrc)

list(JOIN panoramas "</file><file>" entries)
file(CONFIGURE OUTPUT environments.qrc CONTENT
    "<RCC><qresource prefix=\"/vitrine/environments\"><file>${entries}</file></qresource></RCC>")
add_custom_command(OUTPUT qrc_environments.cpp
    COMMAND Qt6::rcc --no-zstd --threshold 1 --format-version 1 --name vitrine_environments -o qrc_environments.cpp environments.qrc
    DEPENDS ${panoramas} ${CMAKE_CURRENT_BINARY_DIR}/environments.qrc)
target_sources(VitrineBakedLighting PRIVATE qrc_lighting.cpp qrc_environments.cpp)
