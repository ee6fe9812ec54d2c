vitrine_test(ShapesTest)
