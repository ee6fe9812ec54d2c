vitrine_test(DeviceTest ES LINK RenderTestSupport Vitrine::Importers)

# Mesa stands in for other drivers; see docs/devices.md.
function(run_on name)
    vitrine_run_test(DeviceTest${name} ENVIRONMENT ${ARGN} COMMAND $<TARGET_FILE:DeviceTest>)
endfunction()

set(es30 ${VITRINE_ONLY_ES} MESA_GLES_VERSION_OVERRIDE=set:3.0)
run_on(Es31 ${VITRINE_ONLY_ES} MESA_GLES_VERSION_OVERRIDE=set:3.1)
run_on(Es30 ${es30})
run_on(Es30NoFloat ${es30} "MESA_EXTENSION_OVERRIDE=set:-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float")
run_on(Gl33 MESA_GL_VERSION_OVERRIDE=set:3.3 MESA_EXTENSION_OVERRIDE=set:-GL_ARB_ES2_compatibility)
run_on(Gpu force_gl_renderer=set:SomeGpu)
run_on(EsGpu ${VITRINE_ONLY_ES} force_gl_renderer=set:SomeGpu)
