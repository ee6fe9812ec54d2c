vitrine_test(PbrTest ES LINK RenderTestSupport)
vitrine_test(MaterialInputsTest ES LINK RenderTestSupport)
vitrine_test(ExtensionsTest ES LINK RenderTestSupport)
