vitrine_test(GlslMaterialTest LINK RenderTestSupport Vitrine::Importers)
