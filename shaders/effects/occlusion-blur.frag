#version 300 es

// Averages a 4 by 4 block of occlusion-find.frag's texels, within one surface. It runs twice, and the second block lies
// to the other side.

#include "chain.glsl"

uniform sampler2D source;
out vec4 fragColor;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    fragColor = texelFetch(source, texel, 0);
    if (fragColor.a == 0.0)
        return;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; ++i)
        sum += occlusionFor$(source, texel + ivec2(i & 3, i >> 2) - BEFORE, 255.0 * fragColor.g + fragColor.b);
    fragColor.r = pow(max(sum.x / sum.y, 1e-3), BEFORE == 1 ? 5.0 * intensity$ : 1.0);
}
