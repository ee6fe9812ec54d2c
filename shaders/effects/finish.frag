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
    vec4 samples[storedSamples];
    samples[0] = storedAt(screenPosition, 0);
    int count = 1;
    for (int i = 1; i < storedSamples; ++i) {
        samples[i] = storedAt(screenPosition, i);
        count = samples[i] == samples[0] ? count : storedSamples;
    }

    // A software renderer runs a loop's body once more if the test comes first.
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    int index = 0;
    do {
        float weight;
        sum += finished(samples[0], weight);
        for (int i = 1; i < storedSamples; ++i)
            samples[i - 1] = samples[i];
        weights += weight;
    } while (++index < count);
    fragColor = sum / weights;
#ifdef STORES
    gl_FragDepth = storedDepthAt(screenPosition);
#endif
}
