add_executable(OmeshBench OmeshBench.cpp)
target_link_libraries(OmeshBench PRIVATE TestSupport Vitrine::Importers)
vitrine_target(OmeshBench)
target_precompile_headers(OmeshBench REUSE_FROM TestSupport)
