find_package(Qt6 REQUIRED COMPONENTS 3DExtras)

vitrine_test(ViewsTest ES LINK RenderTestSupport Qt6::3DExtras)
vitrine_test(InspectionTest ES LINK RenderTestSupport)
