vitrine_test(KuesaQmlTest WINDOW ES LINK TestMaterials Vitrine::Qml Qt6::QuickTest)
add_dependencies(KuesaQmlTest VitrineKuesaplugin)

vitrine_test(KuesaWindowTest WINDOW LINK RenderTestSupport Vitrine::Kuesa)
