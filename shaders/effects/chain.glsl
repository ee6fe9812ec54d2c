// The picture as the effects so far leave it. Each has two functions: look() reads its own pictures, once for a
// pixel, and apply() changes one sample. EffectChain.cpp puts them in, with the effect's number in place of the dollar.

#include "../core/samples.glsl"
#include "../core/tonemapping.glsl"

uniform TargetSampler sceneDepth;
uniform mat4 inverseProjectionMatrix;
uniform vec4 tileInPicture;
uniform vec2 effectPictureSize;
uniform vec3 clearLight;
uniform vec4 resolveBackground; // Premultiplied.
flat in vec3 backgroundLoss;

#ifdef STORED_PICTURE
uniform sampler2D STORED_PICTURE; // A define names it.
const int storedSamples = 1;

vec4 storedAt(vec2 place, int index) {
    return texelFetch(STORED_PICTURE, ivec2(place * vec2(textureSize(STORED_PICTURE, 0))), 0);
}
#else
uniform TargetSampler sceneColor;
const int storedSamples = SAMPLES;

vec4 storedAt(vec2 place, int index) {
    return sampleAt(sceneColor, place, index);
}
#endif

// Premultiplied light, with the background in it.
vec4 opened(vec4 stored) {
    vec4 light = vec4(clamp(mix(stored.rgb, vec3(0.0), isnan(stored.rgb)), 0.0, 6e4), clamp(stored.a, 0.0, 1.0));
#if defined(SEE_THROUGH) && !defined(STORED_PICTURE)
    vec3 background = fromDisplay(resolveBackground.rgb / max(resolveBackground.a, 1e-4));
    light += vec4(background, 1.0) * (resolveBackground.a * (1.0 - light.a));
#elif !defined(STORED_PICTURE) || !(defined(SEE_THROUGH) || defined(MASKED))
    light.a = 1.0;
#endif
    return light;
}

vec2 inPicture() {
    return tileInPicture.xy + tileInPicture.zw * screenPosition;
}

float storedDepthAt(vec2 place) {
    return sampleAt(sceneDepth, place, 0).r;
}

// Along the camera's axis.
float distanceOf(float storedDepth) {
    vec2 inView = inverseProjectionMatrix[2].zw * (2.0 * storedDepth - 1.0) + inverseProjectionMatrix[3].zw;
    return -inView.x / max(inView.y, 1e-20);
}

// The share of the picture's height that a length of 1 takes at that distance.
float heightShare(float distance) {
    float share = 0.5 * tileInPicture.w / inverseProjectionMatrix[1].y;
    return inverseProjectionMatrix[2].w == 0.0 ? share : share / distance;
}

// 1 for the light of a plain background, and 0 well away from it.
float likeBackground(vec3 light) {
#if defined(SEE_THROUGH) || defined(BACKDROP)
    return 0.0;
#else
    return max(1.0 - largest(abs(light - clearLight)) / (0.5 * largest(clearLight) + 1e-6), 0.0);
#endif
}

// No curve reaches every colour, so what the background would lose is given back to the light that is like it.
vec4 mapped(vec4 light) {
    vec3 own = light.rgb / max(light.a, 1e-4);
    float likeness = likeBackground(own);
    vec3 shown = likeness < 0.996 ? clamp(toDisplay(own) + likeness * backgroundLoss, 0.0, 1.0) : resolveBackground.rgb;
    return vec4(shown, 1.0) * light.a;
}

#pragma effects
