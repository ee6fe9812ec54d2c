vitrine_test(LiveViewsTest WINDOW THREADED ES LINK RenderTestSupport Vitrine::Qml Qt6::QuickTest)
add_dependencies(LiveViewsTest VitrineQmlplugin)

vitrine_test(ImportOrderTest LINK Vitrine::Qml)
