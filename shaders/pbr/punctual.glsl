// The light of KHR_lights_punctual's lamps on a surface.

#include "layers.glsl"
#include "shadows.glsl"
#include "transmission.glsl"

vec3 specularLobe(vec2 alpha, mat3 frame, vec3 toEye, vec3 toLight) {
    vec3 view = toEye * frame;
    vec3 light = toLight * frame;
    if (light.z <= 0.0)
        return vec3(0.0);
    return vec3(ggx(alpha, vec3(view.xy, max(view.z, 1e-4)), light) * light.z);
}

// Per unit of irradiance.
vec3 lampResponse(Surface surface, Sight sight, vec3 toLight) {
    vec2 alpha = vec2(lobeAlpha(surface.roughness));
#ifdef ANISOTROPY
    mat3 frame = mat3(surface.grain, cross(surface.normal, surface.grain), surface.normal);
    alpha.x = mix(alpha.x, 1.0, squared(surface.anisotropy));
#else
    mat3 frame = frameAround(surface.normal);
#endif
    float cosine = dot(surface.normal, toLight);
    // A lamp behind the surface is seen through it as its mirror image would be seen in it.
    vec3 inFront = toLight - 2.0 * min(cosine, 0.0) * surface.normal;

    Lobes lobes = Lobes(vec3(max(cosine, 0.0) / pi), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(max(-cosine, 0.0) / pi));
    lobes.specular = specularLobe(alpha, frame, sight.toEye, toLight);
#ifdef TRANSMISSION
    if (cosine < 0.0) {
        vec2 refractedAlpha = vec2(lobeAlpha(surface.roughness * sqrt(refractionBlur())));
        lobes.transmitted = specularLobe(refractedAlpha, frame, sight.toEye, inFront)
                            * transmittance(length(pathThroughVolume(surface, sight.toEye, ior)));
    }
#endif
#ifdef SHEEN
    if (cosine > 0.0) {
        vec3 view = vec3((sight.toEye * frame).xy, sight.cosine);
        lobes.sheen = vec3(sheenLobe(lobeAlpha(surface.sheenRoughness), view, toLight * frame) * cosine);
    }
#endif
#ifdef CLEARCOAT
    lobes.clearcoat = specularLobe(vec2(lobeAlpha(surface.clearcoatRoughness)), frameAround(surface.clearcoatNormal),
                                   sight.toEye, toLight);
#endif

    float halfCosine = 0.5 * length(sight.toEye + inFront);
    return stackLayers(surface, sight, lobes, fresnelSchlick(surface.color, halfCosine),
                       fresnelSchlick(surface.dielectricF0, halfCosine) * surface.specularWeight);
}

vec3 punctualLight(Surface surface, Sight sight) {
    vec3 radiance = vec3(0.0);
    for (int i = 0; i < lampCount; ++i) {
        vec3 toLight;
        vec3 irradiance = lampIrradiance(lamps[i], worldPosition, toLight);
#ifdef SHADOWS
        vec3 litSide = surface.frame[2];
#ifdef TRANSLUCENCY
        // A leaf is not in its own shadow.
        litSide = faceforward(litSide, -toLight, litSide);
#endif
        irradiance *= 1.0 - lampShadow(lamps[i], worldPosition, litSide);
#endif
        radiance += irradiance * lampResponse(surface, sight, toLight);
    }
    return radiance;
}
