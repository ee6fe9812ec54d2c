vitrine_test(MaterialSaveTest LINK Vitrine::Importers)
