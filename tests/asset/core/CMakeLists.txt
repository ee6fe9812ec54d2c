vitrine_test(AssetCoreTest)
