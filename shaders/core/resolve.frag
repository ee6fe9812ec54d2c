#version 300 es

// Tone-maps each sample and then averages: the other way round leaves bright edges jagged.

#include "samples.glsl"
#include "tonemapping.glsl"

uniform TargetSampler sceneColor;
uniform vec3 clearLight;
uniform vec4 resolveBackground; // Premultiplied.
#ifdef DISPLAY_LAYER
uniform TargetSampler displayColor;
#endif
#ifdef FRONT_LAYER
uniform TargetSampler frontColor;
#endif

out vec4 fragColor;

bool same(vec3 stored, vec3 written)
{
#ifdef LOW_RANGE
    written = min(written, 1.0);
    return all(lessThanEqual(abs(stored - written), 0.008 * sqrt(written) + 3e-4));
#else
    return all(lessThanEqual(abs(stored - written), 0.002 * written + 2e-5));
#endif
}

// Tone mapping cannot reach every colour, so a display value that nothing has covered is shown as it was written.
bool isUncovered(inout vec4 display, vec3 light)
{
#ifndef SEE_THROUGH
    display.a = ceil(display.a);
#endif
    return display.a == 1.0 && same(light, fromDisplay(display.rgb));
}

vec4 shown(int index, vec4 light)
{
    light.rgb = mix(light.rgb, vec3(0.0), isnan(light.rgb));
#ifdef FRONT_LAYER
    vec4 front = sampleOf(frontColor, index);
    if (isUncovered(front, light.rgb))
        return front;
#endif
#ifdef DISPLAY_LAYER
    vec4 display = sampleOf(displayColor, index);
    if (isUncovered(display, light.rgb))
        return display;
#endif
#ifdef SEE_THROUGH
    float alpha = clamp(light.a, 0.0, 1.0);
    return vec4(toDisplay(light.rgb / max(alpha, 1e-4)), 1.0) * alpha + resolveBackground * (1.0 - alpha);
#else
    return light.a == 0.0 && same(light.rgb, clearLight) ? resolveBackground : vec4(toDisplay(light.rgb), 1.0);
#endif
}

void main()
{
    vec4 first = sampleOf(sceneColor, 0);
    int count = SAMPLES;
#ifndef DISPLAY_LAYER
    // Away from edges the samples are equal, and one stands for all.
    count = 1;
    for (int i = 1; i < SAMPLES; ++i)
        count = sampleOf(sceneColor, i) == first ? count : SAMPLES;
#endif
    vec4 sum = shown(0, first);
    for (int i = 1; i < count; ++i)
        sum += shown(i, sampleOf(sceneColor, i));
    fragColor = sum / float(count);
#ifdef UNDERLAY
    fragColor.a = 0.0; // Until a display material draws here.
#endif
}
