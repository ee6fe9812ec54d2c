vitrine_test(RenderTest ES LINK RenderTestSupport)
