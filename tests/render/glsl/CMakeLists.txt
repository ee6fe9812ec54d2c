vitrine_test(GlslMaterialTest ES LINK RenderTestSupport Vitrine::Importers)
