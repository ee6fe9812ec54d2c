#version 300 es

// Gathers the points whose discs reach this one. What is behind a sharper point does not spread over it.

#include "chain.glsl"

uniform sampler2D source;
uniform sampler2D sourceDepth;
layout(location = 0) out vec4 defocused;
layout(location = 1) out vec4 cover;

void main() {
    const int taps = 64;
    vec2 shape = vec2(effectPictureSize.y / effectPictureSize.x, 1.0);
    vec2 size = vec2(textureSize(source, 0));
    float texel = 1.0 / size.y;
    float ownDepth = textureLod(sourceDepth, screenPosition, 0.0).r;
    float ownRadius = discRadius$(ownDepth);

    // A tap that does not reach counts as the mean so far, so a wide disc gives each point a small share.
    vec4 sum = textureLod(source, screenPosition, 0.0);
    float weights = 1.0;
    float covered = 0.0;
    for (int i = 0; i < taps; ++i) {
        float share = (float(i) + 0.5) / float(taps);
        float away = widestRadius$ * pow(share, 0.75);
        float weight = 1.0 + 3.0 * sqrt(share);
        vec2 place = screenPosition + away * shape * vec2(cos(2.39996323 * float(i)), sin(2.39996323 * float(i)));
        // In the middle of a texel, so that the colour is that of the depth, and what is sharp gets no halo.
        place = (floor(place * size) + 0.5) / size;
        float depth = textureLod(sourceDepth, place, 0.0).r;
        float radius = discRadius$(depth);
        float reaches = clamp(((depth > ownDepth ? min(radius, ownRadius) : radius) - away) / texel + 0.5, 0.0, 1.0);
        reaches *= step(0.3 * texel, radius);
        sum += weight * mix(sum / weights, textureLod(source, place, 0.0), reaches);
        weights += weight;
        covered += depth < ownDepth && radius > ownRadius + texel ? reaches : 0.0;
    }
    defocused = sum / weights;
    cover = vec4(min(0.3 * covered, 1.0));
}
