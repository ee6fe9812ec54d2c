add_subdirectory(shot)

vitrine_program(vitrine src)
add_executable(Vitrine::vitrine ALIAS vitrine)
vitrine_glue(vitrine)
target_include_directories(vitrine PRIVATE src)
target_link_libraries(vitrine PRIVATE VitrineShot Vitrine::Pipeline)

if(VITRINE_WITH_VIEWER)
    find_package(Qt6 REQUIRED COMPONENTS QuickControls2)
    add_subdirectory(viewer)
    target_link_libraries(vitrine PRIVATE Vitrine::Viewer)
    target_compile_definitions(vitrine PRIVATE VITRINE_WITH_VIEWER)
endif()
