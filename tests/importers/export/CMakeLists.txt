vitrine_test(ExportTest LINK Vitrine::Importers)
