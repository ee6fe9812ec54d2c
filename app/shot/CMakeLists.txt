# What makes a picture, as the commands and the window both need it: options, presets, saved views and exposure.
vitrine_sources(sources .)
add_library(VitrineShot STATIC ${sources})
target_include_directories(VitrineShot PUBLIC .)
target_link_libraries(VitrineShot PUBLIC VitrineCommandLine Vitrine::Render)
vitrine_target(VitrineShot)
vitrine_batches(VitrineShot)
vitrine_common_headers(VitrineShot)
vitrine_glue(VitrineShot)
