find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h REQUIRED)

vitrine_library(Base)
target_link_libraries(VitrineBase PUBLIC Qt6::Core Threads::Threads)
target_include_directories(VitrineBase SYSTEM PUBLIC $<BUILD_INTERFACE:${RAPIDJSON_INCLUDE_DIR}>)
target_include_directories(VitrineBase PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
