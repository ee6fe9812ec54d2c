vitrine_test(ScansTest LINK Vitrine::Importers)
vitrine_test(PrintsTest LINK Vitrine::Importers)
