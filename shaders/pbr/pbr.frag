#version 300 es

// glTF's materials, as linear light. render/src/materials/pbr chooses the defines.

#include "channels.glsl"
#include "environment.glsl"
#include "punctual.glsl"

out vec4 fragColor;

// Premultiplied. Alpha is below 1 only for glass on a background that is not opaque.
vec4 shade(vec3 color) {
    vec3 toEye = towardsEye();
    Surface surface = readSurface(color, toEye);
    Sight sight = sightOf(surface, toEye);

    float shadow = 0.0;
#ifdef SHADOWS
    shadow = dominantShadow(worldPosition, surface.frame[2]);
#endif
    vec4 light = vec4(environmentLight(surface, sight, shadow) + surface.emission * (1.0 - sight.coatReflectance), 1.0);
#ifdef LAMPS
    light.rgb += punctualLight(surface, sight);
#endif
#ifdef TRANSMISSION
    vec3 path = pathThroughVolume(surface, toEye, ior);
    vec3 through = clearness(surface, sight) * transmittance(length(path));
    vec4 behind = refractedPicture(surface, toEye, path);
    // One alpha cannot tint what the picture is later laid on, so the tint is taken of mid grey.
    float open = 1.0 - behind.a;
    light += vec4(through * behind.rgb + (through - smallest(through)) * (0.5 * open), -smallest(through) * open);
#endif
    return light;
}

vec4 lightOf(vec3 color) {
#if defined(UNLIT)
    vec4 light = vec4(color, 1.0);
#elif defined(UNSHADED)
    vec4 light = vec4(color + readSurface(color, vec3(0.0, 0.0, 1.0)).emission, 1.0);
#else
    vec4 light = shade(color);
#endif
    // The target holds half floats. Dimming all channels alike keeps the hue.
    light.rgb = max(light.rgb, 0.0) * (6e4 / max(largest(light.rgb), 6e4));
#ifdef DISPLAY_ASSET
    light.rgb = forScene(light.rgb);
#endif
    return light;
}

void main() {
    vec4 color = readBaseColor();
#if defined(CHANNEL)
    fragColor = vec4(CHANNEL(readSurface(color.rgb, towardsEye()), color.a), 1.0);
#elif defined(BLEND)
    fragColor = vec4(lightOf(color.rgb).rgb, color.a);
#else
    fragColor = lightOf(color.rgb);
#endif

    // Last, as derivatives are undefined once a neighbour has been discarded.
#ifdef POINTS
    // A point of a few pixels would lose too much as a disc.
    float pixelInPoint = abs(dFdx(gl_PointCoord.x));
    if (pixelInPoint > 0.0 && pixelInPoint < 0.26 && distance(gl_PointCoord, vec2(0.5)) > 0.5)
        discard;
#endif
#if defined(MASK)
    if (color.a < alphaCutoff)
        discard;
#elif defined(BLEND) && !defined(CHANNEL)
    // Blended surfaces write depth, so one that cannot be seen must not be drawn.
    if (color.a < 0.004)
        discard;
#endif
}
