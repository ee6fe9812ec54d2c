// The properties of a material at one point. The compiler drops those that the rest of the program does not use.

#include "material.glsl"

struct Surface {
    mat3 frame;  // The interpolated tangent, bitangent and normal, on the side that is seen.
    vec3 normal;
    vec3 color;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emission;
    vec3 dielectricF0;
    float specularWeight;
    float clearcoat;
    float clearcoatRoughness;
    vec3 clearcoatNormal;
    vec3 sheenColor;
    float sheenRoughness;
    float transmission;
    float thickness;
    float iridescence;
    float filmThickness;
    float anisotropy;
    vec3 grain;  // The direction in which anisotropy stretches highlights.
    float translucency; // KHR_materials_diffuse_transmission.
    vec3 translucentColor;
};

vec2 tangentCoordinates() {
#if defined(normalTextureUv)
    return normalTextureUv;
#elif defined(clearcoatNormalTextureUv)
    return clearcoatNormalTextureUv;
#else
    return texCoord;
#endif
}

mat3 tangentFrame(vec3 toEye) {
    vec3 normal = frontNormal(toEye);
#if defined(HAS_NORMAL) && defined(HAS_TANGENT)
    vec3 tangent = worldTangent.xyz;
    float handedness = worldTangent.w < 0.0 ? -1.0 : 1.0;
#else
    // The tangent runs along +u and the bitangent along -v, as an image's rows run downwards.
    vec3 right = dFdx(worldPosition);
    vec3 up = dFdy(worldPosition);
    vec2 uvRight = dFdx(tangentCoordinates());
    vec2 uvUp = dFdy(tangentCoordinates());
    float winding = uvRight.x * uvUp.y < uvRight.y * uvUp.x ? -1.0 : 1.0;
    vec3 tangent = (right * uvUp.y - up * uvRight.y) * winding;
    float handedness = dot(cross(right, up), normal) < 0.0 ? winding : -winding;
#endif
    tangent = directionOr(tangent - normal * dot(normal, tangent), frameAround(normal)[0]);
    return mat3(tangent, cross(normal, tangent) * handedness, normal) * (gl_FrontFacing ? 1.0 : -1.0);
}

vec3 mappedNormal(mat3 frame, vec4 texel, float scale) {
    return directionOr(frame * ((texel.xyz * 2.0 - 1.0) * vec3(scale, scale, 1.0)), frame[2]);
}

void readBaseLayer(inout Surface surface) {
#ifdef SPECULAR_GLOSSINESS
    vec4 glossy = vec4(glossySpecularFactor, glossinessFactor);
#ifdef specularGlossinessTextureUv
    glossy *= READ(specularGlossinessTexture, specularGlossinessTextureUv);
#endif
    surface.roughness = 1.0 - glossy.a;
    surface.dielectricF0 = glossy.rgb;
    surface.specularWeight = 1.0;
#else
    surface.metallic = metallicFactor;
    surface.roughness = roughnessFactor;
    surface.dielectricF0 = reflectanceOf(ior) * specularColorFactor;
    surface.specularWeight = specularFactor;
#endif
#ifdef metallicRoughnessTextureUv
    vec4 texel = READ(metallicRoughnessTexture, metallicRoughnessTextureUv);
    surface.metallic *= texel.b;
    surface.roughness *= texel.g;
#endif
#ifdef specularTextureUv
    surface.specularWeight *= READ(specularTexture, specularTextureUv).a;
#endif
#ifdef specularColorTextureUv
    surface.dielectricF0 *= READ(specularColorTexture, specularColorTextureUv).rgb;
#endif
    surface.metallic = clamp(surface.metallic, 0.0, 1.0);
    surface.roughness = clamp(surface.roughness, 0.0, 1.0);
    surface.dielectricF0 = min(surface.dielectricF0, 1.0);

#ifdef normalTextureUv
    surface.normal = mappedNormal(surface.frame, READ(normalTexture, normalTextureUv), normalScale);
#endif
#ifdef occlusionTextureUv
    surface.occlusion = mix(1.0, READ(occlusionTexture, occlusionTextureUv).r, occlusionStrength);
#endif
    surface.emission = emissiveFactor * emissiveStrength;
#ifdef emissiveTextureUv
    surface.emission *= READ(emissiveTexture, emissiveTextureUv).rgb;
#endif
}

void readClearcoat(inout Surface surface) {
    surface.clearcoat = clearcoatFactor;
    surface.clearcoatRoughness = clearcoatRoughnessFactor;
#ifdef clearcoatTextureUv
    surface.clearcoat *= READ(clearcoatTexture, clearcoatTextureUv).r;
#endif
#ifdef clearcoatRoughnessTextureUv
    surface.clearcoatRoughness *= READ(clearcoatRoughnessTexture, clearcoatRoughnessTextureUv).g;
#endif
#ifdef clearcoatNormalTextureUv
    surface.clearcoatNormal = mappedNormal(surface.frame, READ(clearcoatNormalTexture, clearcoatNormalTextureUv), clearcoatNormalScale);
#endif
}

void readSheen(inout Surface surface) {
    surface.sheenColor = sheenColorFactor;
    surface.sheenRoughness = sheenRoughnessFactor;
#ifdef sheenColorTextureUv
    surface.sheenColor *= READ(sheenColorTexture, sheenColorTextureUv).rgb;
#endif
#ifdef sheenRoughnessTextureUv
    surface.sheenRoughness *= READ(sheenRoughnessTexture, sheenRoughnessTextureUv).a;
#endif
}

// Beer's law.
vec3 transmittance(float pathLength) {
    if (attenuationDistance <= 0.0)
        return vec3(1.0);
    return pow(max(attenuationColor, 1e-30), vec3(pathLength / attenuationDistance));
}

void readTransmission(inout Surface surface) {
    surface.transmission = transmissionFactor;
    surface.thickness = thicknessFactor;
#ifdef transmissionTextureUv
    surface.transmission *= READ(transmissionTexture, transmissionTextureUv).r;
#endif
#ifdef thicknessTextureUv
    surface.thickness *= READ(thicknessTexture, thicknessTextureUv).g;
#endif
}

void readTranslucency(inout Surface surface) {
    surface.translucency = diffuseTransmissionFactor;
    surface.translucentColor = diffuseTransmissionColorFactor;
#ifdef diffuseTransmissionTextureUv
    surface.translucency *= READ(diffuseTransmissionTexture, diffuseTransmissionTextureUv).a;
#endif
#ifdef diffuseTransmissionColorTextureUv
    surface.translucentColor *= READ(diffuseTransmissionColorTexture, diffuseTransmissionColorTextureUv).rgb;
#endif
    // On its way through a volume the light is absorbed, as in glass. Its path is taken to be the thickness.
    surface.translucentColor *= transmittance(surface.thickness * dot(abs(modelScale), vec3(1.0 / 3.0)));
}

void readIridescence(inout Surface surface) {
    surface.iridescence = iridescenceFactor;
    surface.filmThickness = iridescenceThicknessMaximum;
#ifdef iridescenceTextureUv
    surface.iridescence *= READ(iridescenceTexture, iridescenceTextureUv).r;
#endif
#ifdef iridescenceThicknessTextureUv
    surface.filmThickness =
        mix(iridescenceThicknessMinimum, iridescenceThicknessMaximum, READ(iridescenceThicknessTexture, iridescenceThicknessTextureUv).g);
#endif
    if (surface.filmThickness <= 0.0)
        surface.iridescence = 0.0;
}

void readAnisotropy(inout Surface surface) {
    surface.anisotropy = anisotropyStrength;
    vec2 heading = vec2(cos(anisotropyRotation), sin(anisotropyRotation));
#ifdef anisotropyTextureUv
    vec3 texel = READ(anisotropyTexture, anisotropyTextureUv).rgb;
    heading = mat2(heading, -heading.y, heading.x) * (texel.rg * 2.0 - 1.0);
    surface.anisotropy *= texel.b;
#endif
    vec3 grain = surface.frame * vec3(heading, 0.0);
    surface.grain = directionOr(grain - surface.normal * dot(surface.normal, grain), surface.frame[0]);
}

#include "own-surface.glsl"

Surface readSurface(vec3 color, vec3 toEye) {
    mat3 frame = tangentFrame(toEye);
    Surface surface = Surface(frame, frame[2], color, 0.0, 1.0, 1.0, vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, frame[2],
                              vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, frame[0], 0.0, vec3(1.0));
#if defined(OWN_SURFACE)
    readOwnSurface(surface);
#elif !defined(UNLIT)
    readBaseLayer(surface);
#endif
#if defined(CLEARCOAT) && !defined(OWN_SURFACE)
    readClearcoat(surface);
#endif
#ifdef SHEEN
    readSheen(surface);
#endif
#if defined(TRANSMISSION) || defined(TRANSLUCENCY)
    readTransmission(surface);
#endif
#ifdef TRANSLUCENCY
    readTranslucency(surface);
#endif
#ifdef IRIDESCENCE
    readIridescence(surface);
#endif
#ifdef ANISOTROPY
    readAnisotropy(surface);
#endif
    return surface;
}
