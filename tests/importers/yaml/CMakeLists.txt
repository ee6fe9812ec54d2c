vitrine_test(YamlTest LINK Vitrine::Importers)
