find_package(Qt6 REQUIRED COMPONENTS 3DExtras)

vitrine_test(ViewsTest LINK RenderTestSupport Qt6::3DExtras)
