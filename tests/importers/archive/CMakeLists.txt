vitrine_test(ArrivalTest LINK Vitrine::Importers)
