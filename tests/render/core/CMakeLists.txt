vitrine_test(RenderTest LINK RenderTestSupport)
