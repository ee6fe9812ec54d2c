vitrine_test(ShapesTest)
vitrine_test(LibraryTest)
