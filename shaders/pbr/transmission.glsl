// KHR_materials_transmission, _volume and _dispersion, from a picture of what the glass stands in front of.

#include "surface.glsl"

uniform sampler2D sceneBehindGlass;
uniform vec4 tileInPicture; // The corner and the size of the part of the picture that is being drawn.
uniform mat4 viewProjectionMatrix;

// Roughness scatters nothing where there is no change of index, and has its full effect from that of glass.
float refractionBlur() {
    return clamp(2.0 * ior - 2.0, 0.0, 1.0);
}

// From where the eye's ray enters the volume to where it leaves. An index of 0 stands for an infinite one.
vec3 pathThroughVolume(Surface surface, vec3 toEye, float index) {
    return refract(-toEye, surface.normal, ior > 0.0 ? 1.0 / max(index, 1.0) : 0.0) * surface.thickness * abs(modelScale);
}

// The picture where the path ends; its alpha is below 1 on a background that is not opaque. The blur doubles for each
// tenth of roughness, up to the whole height of the picture.
vec4 pictureBehind(Surface surface, vec3 path) {
    vec4 exit = viewProjectionMatrix * vec4(worldPosition + path, 1.0);
    float blur = surface.roughness * refractionBlur();
    float levelsOverTen = log2(float(textureSize(sceneBehindGlass, 0).y)) - 10.0;
    float level = 10.0 * blur + (levelsOverTen > 0.0 ? levelsOverTen * min(10.0 * blur, 1.0) : levelsOverTen);
    return textureLod(sceneBehindGlass, tileInPicture.xy + tileInPicture.zw * (exit.xy / exit.w * 0.5 + 0.5), level);
}

// Green takes `path`. With dispersion, red is bent less and blue more.
vec4 refractedPicture(Surface surface, vec3 toEye, vec3 path) {
    vec4 behind = pictureBehind(surface, path);
#ifdef DISPERSION
    float spread = (ior - 1.0) * 0.025 * dispersion;
    behind.r = pictureBehind(surface, pathThroughVolume(surface, toEye, ior - spread)).r;
    behind.b = pictureBehind(surface, pathThroughVolume(surface, toEye, ior + spread)).b;
#endif
    return behind;
}
