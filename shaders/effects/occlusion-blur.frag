#version 300 es

// Averages a 4 by 4 block of occlusion-find.frag's texels, within one surface. It runs twice, and the second block lies
// to the other side.

#include "chain.glsl"

uniform sampler2D source;
out vec4 fragColor;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    fragColor = texelFetch(source, texel, 0);
    int rows = fragColor.a == 0.0 ? 1 : 4;
    ivec2 last = textureSize(source, 0) - 1;
    vec2 sum = vec2(1e-4);
    int row = 0;
    do {
        for (int column = 0; column < 4; ++column) {
            vec4 other = texelFetch(source, clamp(texel + ivec2(column, row) - BEFORE, ivec2(0), last), 0);
            sum += vec2(other.r, 1.0) * nearness$(other, fragColor.g);
        }
    } while (++row < rows);
    fragColor.r = pow(max(sum.x / sum.y, 1e-3), BEFORE == 1 ? 5.0 * intensity$ : 1.0);
}
