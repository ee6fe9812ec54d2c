vitrine_test(ExportTest LINK Vitrine::Importers)
vitrine_test(KuesaExtensionsTest LINK Vitrine::Importers)
