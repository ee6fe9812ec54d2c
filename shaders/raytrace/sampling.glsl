// An input that is interpolated at each sample makes the shader run for each, which smooths every kind of edge.
#ifdef GL_ARB_gpu_shader5
#extension GL_ARB_gpu_shader5 : enable
#define PER_SAMPLE sample
#elif defined(GL_ES) && __VERSION__ >= 320
#define PER_SAMPLE sample
#else
#define PER_SAMPLE
#endif
