add_library(RenderTestSupport INTERFACE)
target_include_directories(RenderTestSupport INTERFACE support)
target_link_libraries(RenderTestSupport INTERFACE Vitrine::Render)

vitrine_add_subfolders(.)
