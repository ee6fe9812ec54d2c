find_package(PNG REQUIRED)
vitrine_test(ImageDecodingTest LINK PNG::PNG)

find_package(OpenEXR REQUIRED)
vitrine_test(DeviceFormatsTest LINK OpenEXR::OpenEXR)
