#version 300 es

// The opaque scene at one sample a pixel, for glass to refract.

#include "../core/samples.glsl"
#include "../core/tonemapping.glsl"

uniform TargetSampler sceneColor;
uniform TargetSampler sceneDepth;

out vec4 fragColor;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; ++i)
        sum += clamp(sampleOf(sceneColor, i), vec4(0.0), vec4(vec3(1.0 / exposureFactor), 1.0));
    fragColor = sum / float(SAMPLES);
#ifndef SEE_THROUGH
    fragColor.a = 1.0;
#endif
    gl_FragDepth = sampleOf(sceneDepth, 0).r;
}
