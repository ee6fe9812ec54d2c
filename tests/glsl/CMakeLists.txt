vitrine_test(GlslTextTest LINK Vitrine::MaterialGen)
vitrine_test(GlslReflectionTest LINK Vitrine::MaterialGen)
vitrine_test(EsTranslationTest LINK Vitrine::MaterialGen)
