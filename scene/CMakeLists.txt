# What is shown and what changes, with no graphics. It has no public API.
vitrine_library(Scene)
target_link_libraries(VitrineScene PUBLIC Vitrine::Asset Vitrine::MaterialGen)
target_include_directories(VitrineScene PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
