#version 300 es

// The picture so far at a smaller size, each texel the mean of what KEEP() leaves of the pixels under it.

#include "chain.glsl"

uniform vec2 reducedSize;
out vec4 fragColor;

void main() {
    lookAtEffects();
    ivec2 taps = clamp(ivec2(ceil(vec2(targetSize(sceneDepth)) / reducedSize)), 2, 24);
    vec2 stride = 1.0 / (reducedSize * vec2(taps));
    vec2 first = screenPosition - 0.5 * vec2(taps - 1) * stride;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < taps.y; ++y) {
        for (int x = 0; x < taps.x; ++x) {
            vec4 stored = storedAt(first + vec2(x, y) * stride, (x + 2 * y) % storedSamples);
            sum += KEEP(applyEffects(opened(stored)));
        }
    }
    fragColor = sum / float(taps.x * taps.y);
    gl_FragDepth = storedDepthAt(screenPosition);
}
