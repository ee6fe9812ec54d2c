// The prefiltered environment, which environment/ makes.

#include "brdf.glsl"

uniform samplerCube environmentSpecularCube;
uniform mat3 worldToEnvironment;
uniform float environmentGain;

#ifdef SHADOWS
uniform vec3 dominantLightDirection;
uniform float dominantLightIrradiance;

// Takes the hidden part of the dominant light out of what a lobe gathered. The lobe's weight is the prefilter's, and
// the divisor is a fit of its integral over the sphere.
vec3 withShadow(vec3 radiance, vec3 direction, float roughness, float shadow) {
    float alpha = max(roughness * roughness, 0.0625);
    float cosine = max(dot(direction, dominantLightDirection), 0.0);
    float weight = cosine * squared(alpha / mix(1.0, alpha * alpha, 0.5 + 0.5 * cosine));
    float part = dominantLightIrradiance * weight / (pi * (4.17 + alpha * (1.78 * alpha - 4.95)));
    float whole = dot(radiance, vec3(0.2126, 0.7152, 0.0722));
    return radiance * (1.0 - shadow * min(part / max(whole, 1e-20), 0.97));
}
#endif

vec3 skyRadiance(vec3 direction, float roughness, float shadow) {
    vec3 radiance = textureLod(environmentSpecularCube, worldToEnvironment * direction, 4.0 * roughness).rgb;
#ifdef SHADOWS
    radiance = withShadow(radiance, direction, roughness, shadow);
#endif
    return radiance * environmentGain;
}
