vitrine_test(AssetViewTest WINDOW THREADED LINK RenderTestSupport Vitrine::Qml)
vitrine_test(ItemTextureTest WINDOW THREADED ES LINK RenderTestSupport Vitrine::Qml)
