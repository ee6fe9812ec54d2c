vitrine_test(AssetViewTest WINDOW LINK RenderTestSupport Vitrine::Qml)
