vitrine_test(PbrTest LINK RenderTestSupport)
