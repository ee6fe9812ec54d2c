vitrine_test(ToolkitTest LINK RenderTestSupport Vitrine::Qml)
