find_package(Qt6 REQUIRED COMPONENTS 3DExtras)

foreach(name IN ITEMS SceneTest OwnEntitiesTest)
    vitrine_test(${name} LINK RenderTestSupport Vitrine::Qml Qt6::3DExtras)
    qt_add_resources(${name} board PREFIX / BASE data FILES data/board.gltf data/stripes.png)
    add_dependencies(${name} VitrineQmlplugin)
endforeach()

vitrine_test(Qt3DWindowTest WINDOW LINK RenderTestSupport Vitrine::Qml Qt6::3DExtras)
