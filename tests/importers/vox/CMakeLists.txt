vitrine_test(VoxTest LINK Vitrine::Importers)
