// Image-based light by the split sum.

#include "layers.glsl"
#include "reflection.glsl"
#include "shadows.glsl"
#include "sky.glsl"

uniform vec3 environmentMean;
uniform mat3 environmentSlope;

// Fdez-Aguera, "A Multiple-Scattering Microfacet Model for Real-Time Image-based Lighting" (2019): the light that
// leaves after one bounce, and the geometric series of later ones.
vec3 specularAlbedo(vec3 f0, float weight, float roughness, Sight sight) {
    vec3 fresnel = mix(f0, max(vec3(1.0 - roughness), f0), grazing(sight.cosine));
    vec3 once = weight * (fresnel * sight.albedos.r + sight.albedos.g);
    vec3 meanFresnel = weight * mix(f0, vec3(1.0), 1.0 / 21.0);
    return once / (1.0 - meanFresnel * (1.0 - sight.albedos.r - sight.albedos.g));
}

// One look-up stands for a stretched lobe by bending the normal, as KHR_materials_anisotropy suggests.
vec3 reflectingNormal(Surface surface, vec3 toEye) {
#ifdef ANISOTROPY
    vec3 across = cross(surface.frame[2], surface.grain);
    vec3 bent = toEye - across * dot(across, toEye);
    float straightness = squared(squared(1.0 - surface.anisotropy * (1.0 - surface.roughness)));
    return directionOr(mix(bent, surface.normal, straightness), surface.normal);
#else
    return surface.normal;
#endif
}

vec3 underSky(Surface surface, Sight sight, Lobes lobes) {
    vec3 metal = specularAlbedo(surface.color, 1.0, surface.roughness, sight);
    vec3 dielectric = specularAlbedo(surface.dielectricF0, surface.specularWeight, surface.roughness, sight);
    return stackLayers(surface, sight, lobes, metal, dielectric) * surface.occlusion;
}

// The share of the light from behind that the surface lets through.
vec3 clearness(Surface surface, Sight sight) {
    return underSky(surface, sight, Lobes(vec3(0.0), vec3(1.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)));
}

// `shadow` is how much of the dominant light is hidden.
vec3 environmentLight(Surface surface, Sight sight, float shadow) {
    Lobes lobes = Lobes(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
    lobes.diffuse = skyRadiance(surface.normal, 1.0, shadow);
#ifdef TRANSLUCENCY
    float shadowBehind = 0.0;
#ifdef SHADOWS
    shadowBehind = dominantShadow(worldPosition, -surface.frame[2]);
#endif
    lobes.diffuseBehind = skyRadiance(-surface.normal, 1.0, shadowBehind);
#endif
    lobes.specular =
        skyRadiance(reflect(-sight.toEye, reflectingNormal(surface, sight.toEye)), surface.roughness, shadow);
#ifdef SHEEN
    // Sheen gathers light from all around, so it sees little more of the sky than its mean.
    vec3 glow = max(environmentMean + environmentSlope * reflect(-sight.toEye, surface.normal) * 0.45, 0.0);
    lobes.sheen = glow * (environmentGain * sight.albedos.a * (1.0 - 0.5 * shadow));
#endif
#ifdef CLEARCOAT
    lobes.clearcoat = skyRadiance(reflect(-sight.toEye, surface.clearcoatNormal), surface.clearcoatRoughness, shadow);
#endif
#ifdef REFLECTION
    lobes.specular = withReflection(lobes.specular, surface, surface.normal, surface.roughness);
#ifdef CLEARCOAT
    lobes.clearcoat = withReflection(lobes.clearcoat, surface, surface.clearcoatNormal, surface.clearcoatRoughness);
#endif
#endif
    return underSky(surface, sight, lobes);
}
