#version 300 es

// Applies the effects to each sample, and averages: to the view's output, or with STORES, for a user's effect to read.

#include "chain.glsl"

out vec4 fragColor;

// The sample and its weight.
vec4 finished(vec4 stored, out float weight) {
    vec4 light = applyEffects(opened(stored));
    weight = 1.0;
#if defined(STORES)
    // A bright sample counts less, as it would after tone mapping, or edges would be jagged.
    weight = 1.0 / (1.0 + exposureFactor * largest(light.rgb));
    return light * weight;
#elif defined(MAPPED)
    return vec4(clamp(light.rgb, 0.0, light.a), light.a);
#else
    return mapped(light);
#endif
}

void main() {
    lookAtEffects();
    vec4 first = storedAt(screenPosition, 0);
    int count = 1;
    for (int i = 1; i < storedSamples; ++i)
        count = storedAt(screenPosition, i) == first ? count : storedSamples;

    float weights;
    vec4 sum = finished(first, weights);
    for (int i = 1; i < count; ++i) {
        float weight;
        sum += finished(storedAt(screenPosition, i), weight);
        weights += weight;
    }
    fragColor = sum / weights;
#ifdef STORES
    gl_FragDepth = storedDepthAt(screenPosition);
#endif
}
