vitrine_test(MaterialSaveTest LINK Vitrine::Importers)
vitrine_test(YamlSaveTest LINK Vitrine::Importers)
