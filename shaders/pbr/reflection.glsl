// What a surface in a view's reflection plane mirrors. The uniforms have Kuesa's names, as its materials read them too.

#include "transmission.glsl"

#ifdef REFLECTION
uniform vec4 kuesa_reflectionPlane; // All 0 if there is none.
uniform sampler2D kuesa_reflectionPlaneMap;

// Lays the scene over the sky that a lobe sees.
vec3 withReflection(vec3 sky, Surface surface, vec3 normal, float roughness) {
    float height = dot(kuesa_reflectionPlane, vec4(worldPosition, 1.0));
    float toEye = distance(worldPosition, inverseViewMatrix[3].xyz);
    if (abs(height) > 0.002 * toEye || dot(surface.frame[2], kuesa_reflectionPlane.xyz) < 0.95)
        return sky;
    vec3 ripple = 0.1 * toEye * (normal - kuesa_reflectionPlane.xyz * dot(normal, kuesa_reflectionPlane.xyz));
    vec4 clip = viewProjectionMatrix * vec4(worldPosition + ripple, 1.0);
    vec2 place = tileInPicture.xy + tileInPicture.zw * (clip.xy / clip.w * 0.5 + 0.5);
    float blur = 0.2 * roughness * roughness * float(textureSize(kuesa_reflectionPlaneMap, 0).y);
    vec4 scene = textureLod(kuesa_reflectionPlaneMap, place, min(log2(max(blur, 1.0)), 5.0));
    // A rough lobe is wider than the last level's blur.
    scene *= 1.0 - smoothstep(0.5, 0.9, roughness);
    return sky * (1.0 - min(scene.a, 1.0)) + scene.rgb;
}
#endif
