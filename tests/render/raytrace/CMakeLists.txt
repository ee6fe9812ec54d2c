vitrine_test(RayTraceTest ES SOURCES Reference.cpp LINK RenderTestSupport Vitrine::Importers)

# It tries every shape for every ray, which is too slow unoptimised.
set_source_files_properties(Reference.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
