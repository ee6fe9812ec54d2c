find_package(meshoptimizer REQUIRED)

vitrine_test(GltfTest LINK Vitrine::Importers)
vitrine_test(GltfCompressionTest LINK Vitrine::Importers ${DRACO_LIBRARY} meshoptimizer::meshoptimizer)
vitrine_test(GltfExtensionsTest LINK Vitrine::Importers)
vitrine_test(TangentsTest)
