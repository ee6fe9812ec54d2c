vitrine_program(vitrine-quick3d .)
vitrine_glue(vitrine-quick3d)
target_link_libraries(vitrine-quick3d PRIVATE VitrineCommandLine Vitrine::Quick3D Vitrine::Scene VitrineResources Qt6::Quick)
qt_add_resources(vitrine-quick3d stage PREFIX /vitrine-quick3d FILES Stage.qml)
