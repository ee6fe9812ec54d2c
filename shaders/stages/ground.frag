#version 300 es

// Darkens the background where an invisible floor would be in shadow. The floor is below the whole scene, so it is
// drawn at the far plane, and no depth range cuts it.

#include "../pbr/shadows.glsl"
#include "../pbr/sky.glsl"
#include "ray.glsl"

uniform vec3 clearLight;
uniform vec4 resolveBackground;
uniform sampler2D groundOcclusion;
uniform vec4 groundSquare; // Its centre, and half its side.

in vec2 screenPosition;
out vec4 fragColor;

const vec3 up = vec3(0.0, 1.0, 0.0);
const vec3 luminanceWeights = vec3(0.2126, 0.7152, 0.0722);

#ifdef SHADOWS
// The share of the light at that point that shadow maps let through.
float unshadowedShare(vec3 position) {
    vec3 all = pi * skyRadiance(up, 1.0, 0.0);
    vec3 arriving = pi * skyRadiance(up, 1.0, dominantShadow(position, up));
    for (int i = 0; i < lampCount; ++i) {
        vec3 toLight;
        vec3 irradiance = lampIrradiance(lamps[i], position, toLight);
        irradiance *= max(toLight.y, 0.0);
        all += irradiance;
        arriving += irradiance * (1.0 - lampShadow(lamps[i], position, up));
    }
    return (dot(arriving, luminanceWeights) + 1e-20) / (dot(all, luminanceWeights) + 1e-20);
}
#endif

void main() {
    Ray ray = rayThrough(screenPosition);
    float distance = (groundSquare.y - ray.origin.y) / ray.direction.y;
    if (ray.direction.y >= 0.0 || (distance < 0.0 && !isOrthographic()))
        discard;
    vec3 position = ray.origin + ray.direction * distance;
    vec2 place = (position.xz - groundSquare.xz) / groundSquare.w;
    float light = 1.0 - shadowStrength * textureLod(groundOcclusion, place * 0.5 + 0.5, 0.0).r;
#ifdef SHADOWS
    light *= unshadowedShare(position);
#endif
    // Some light always bounces in.
    light = mix(light, 1.0, 0.06);
    if (light > 0.999)
        discard;
    float dimming = pow(light, 1.0 / displayGamma);
#if defined(SEE_THROUGH)
    light = dimming;
#elif !defined(BACKDROP)
    // A light background lies on the flat top of the tone curve, where less light would hardly show.
    if (largest(clearLight) > 0.0)
        light = min(largest(fromDisplay(resolveBackground.rgb * dimming)) / largest(clearLight), 1.0);
#endif
    fragColor = vec4(0.0, 0.0, 0.0, 1.0 - light);
}
