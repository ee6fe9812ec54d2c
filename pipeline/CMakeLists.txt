# Reports, rules, budgets and optimisation of an Asset, with no graphics. It has no public API.
find_package(meshoptimizer REQUIRED)

vitrine_library(Pipeline)
target_link_libraries(VitrinePipeline PUBLIC Vitrine::Importers
    PRIVATE Vitrine::Scene $<BUILD_INTERFACE:meshoptimizer::meshoptimizer>)
target_include_directories(VitrinePipeline PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
vitrine_link_plain(VitrinePipeline webp webp/encode.h)

include(VitrineAssets.cmake)
