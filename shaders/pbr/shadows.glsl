// Shadow maps, which are the tiles of one atlas, row by row from the bottom left.

#include "brdf.glsl"
#include "lamps.glsl"

uniform sampler2DShadow shadowAtlas;
uniform int shadowColumns;
uniform mat4 shadowMatrices[16];
uniform vec2 shadowFilters[16]; // The radius of a lamp's blur, and its bias.
uniform float shadowSoftness;
uniform float shadowStrength;
uniform int dominantShadowMap; // -1 if the environment casts no shadow.

// How much of a disc on the surface is hidden from a map's light. The taps lie in the plane of the surface, so that a
// wide disc does not shadow itself. Its radius is in texels.
float shadowOfMap(int map, vec3 position, vec3 normal, float radius) {
    const int taps = 16;
    const float goldenAngle = 2.39996323;

    radius *= shadowSoftness;
    position += normal * shadowFilters[map].y;
    mat4 toMap = shadowMatrices[map];
    float tileSize = float(textureSize(shadowAtlas, 0).x / shadowColumns);
    float texel = 2.0 * (toMap * vec4(position, 1.0)).w / (tileSize * length(transpose(toMap)[0].xyz));
    mat3 frame = frameAround(normal) * texel;
    vec4 center = toMap * vec4(position + frame[2] * (1.5 + 0.25 * radius), 1.0);
    if (center.w <= 0.0 || largest(abs(center.xyy)) > center.w)
        return 0.0;
    vec4 right = toMap * vec4(frame[0] * radius, 0.0);
    vec4 up = toMap * vec4(frame[1] * radius, 0.0);

    vec2 tile = vec2(map % shadowColumns, map / shadowColumns);
    float lit = 0.0;
    // A wide disc takes the pattern again, turned, or its taps would show as steps.
    int rounds = clamp(int(shadowSoftness + 0.5), 1, 6);
    for (int turn = 0; turn < rounds; ++turn) {
        for (int i = 0; i < taps; ++i) {
            float angle = goldenAngle * float(i);
            vec4 tap = center + sqrt((float(i) + 0.5) / float(taps)) * (cos(angle) * right + sin(angle) * up);
            vec3 inTile = clamp(tap.xyz / tap.w * 0.5 + 0.5, vec3(vec2(0.5 / tileSize), 0.0),
                                vec3(vec2(1.0 - 0.5 / tileSize), 1.0));
            lit += textureLod(shadowAtlas, vec3((tile + inTile.xy) / float(shadowColumns), inTile.z), 0.0);
        }
        vec4 turned = cos(1.1) * right + sin(1.1) * up;
        up = cos(1.1) * up - sin(1.1) * right;
        right = turned;
    }
    return shadowStrength * (1.0 - lit / float(taps * rounds));
}

// A lamp among the things that it lights has six maps: towards +X, -X, +Y, -Y, +Z and -Z.
float lampShadow(Lamp lamp, vec3 position, vec3 normal) {
    int map = int(lamp.intensity.w);
    if (map < 0)
        return 0.0;
    if (lamp.cone.z > 1.0) {
        vec3 offset = position - lamp.position.xyz;
        vec3 extent = abs(offset);
        int axis = extent.x == largest(extent) ? 0 : extent.y >= extent.z ? 1 : 2;
        map += 2 * axis + int(offset[axis] < 0.0);
    }
    return shadowOfMap(map, position, normal, shadowFilters[map].x);
}

// Part of a sky is larger than a lamp, so its shadow is softer.
float dominantShadow(vec3 position, vec3 normal) {
    if (dominantShadowMap < 0)
        return 0.0;
    return shadowOfMap(dominantShadowMap, position, normal, float(textureSize(shadowAtlas, 0).x) / 300.0);
}
