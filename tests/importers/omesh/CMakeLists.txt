vitrine_test(OmeshTest LINK Vitrine::Importers)
