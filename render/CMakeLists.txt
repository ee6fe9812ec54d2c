if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(OpenGL REQUIRED COMPONENTS EGL)
endif()

vitrine_library(Render)
set_target_properties(VitrineRender PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineRender
    PUBLIC Vitrine::Asset Vitrine::MaterialGen Qt6::3DCore Qt6::3DRender
    PRIVATE Vitrine::Scene VitrineEnvironment VitrineBakedLighting VitrineShaders VitrineResources)
# What the QML module shares with this library, but is no API.
target_include_directories(VitrineRender PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
qt_extract_metatypes(VitrineRender)
