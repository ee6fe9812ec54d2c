vitrine_test(ModelTest LINK Vitrine::Scene)
