vitrine_test(GlslReflectionTest LINK Vitrine::MaterialGen)
