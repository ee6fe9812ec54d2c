#version 300 es

// The picture so far at a smaller size, each texel the mean of what KEEP() leaves of the pixels under it.

#include "chain.glsl"

uniform vec2 reducedSize;
out vec4 fragColor;

// The mean of two by two pixels, each with another of its samples.
vec4 blockAt(vec2 middle, vec2 size) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i)
        sum += storedAt(middle + size * (0.5 * vec2(i & 1, i >> 1) - 0.25), i % storedSamples);
    return opened(0.25 * sum);
}

void main() {
    lookAtEffects();
    ivec2 blocks = clamp(ivec2(ceil(0.5 * vec2(targetSize(sceneDepth)) / reducedSize - 0.01)), 1, 12);
    vec2 size = 1.0 / (reducedSize * vec2(blocks));
    vec2 first = screenPosition - 0.5 * vec2(blocks - 1) * size;
    vec4 sum = vec4(0.0);
    ivec2 block = ivec2(0);
    do {
        sum += KEEP(applyEffects(blockAt(first + vec2(block) * size, size)));
        block = block.x + 1 < blocks.x ? ivec2(block.x + 1, block.y) : ivec2(0, block.y + 1);
    } while (block.y < blocks.y);
    fragColor = sum / float(blocks.x * blocks.y);
    gl_FragDepth = storedDepthAt(screenPosition);
}
