#version 300 es

// Blends what display materials drew into the linear picture, so that transparent things can cover it.

#include "samples.glsl"
#include "tonemapping.glsl"

uniform TargetSampler LAYER; // A define names it.
out vec4 fragColor;

void main()
{
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; ++i)
        sum += sampleOf(LAYER, i);
    if (sum.a == 0.0)
        discard;
#ifdef SEE_THROUGH
    fragColor = vec4(fromDisplay(min(sum.rgb / sum.a, 1.0)), sum.a / float(SAMPLES));
#else
    fragColor = vec4(fromDisplay(sum.rgb / float(SAMPLES)), 1.0);
#endif
}
