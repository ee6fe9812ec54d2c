vitrine_test(EffectsTest ES LINK RenderTestSupport)
vitrine_test(KuesaLightingTest ES LINK RenderTestSupport)
