vitrine_test(ToolkitTest ES LINK RenderTestSupport Vitrine::Qml)
