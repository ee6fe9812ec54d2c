find_package(PNG REQUIRED)
vitrine_test(ImageDecodingTest LINK PNG::PNG)
