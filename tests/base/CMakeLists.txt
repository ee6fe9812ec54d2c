vitrine_test(BaseTest)
