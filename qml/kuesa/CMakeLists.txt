find_package(Qt6 REQUIRED COMPONENTS OpenGL 3DAnimation 3DExtras)

vitrine_library(Kuesa)
vitrine_glue(VitrineKuesa)
set_target_properties(VitrineKuesa PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineKuesa PUBLIC Vitrine::Qml Qt6::3DAnimation Qt6::3DExtras
    PRIVATE Vitrine::Scene Qt6::3DInput Qt6::OpenGL)
vitrine_qml_module(VitrineKuesa Vitrine.Kuesa DEPENDENCIES Vitrine)
