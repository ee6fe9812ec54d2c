#version 300 es

// How far the depth buffer rises above a point's tangent plane, within a radius. The taps are turned differently for
// each texel of a 4 by 4 block, and occlusion-blur.frag averages such blocks.

#include "chain.glsl"

out vec4 fragColor;

vec3 pointAt(vec2 place, vec2 size) {
    place = (floor(clamp(place, 0.0, 0.99999) * size) + 0.5) / size;
    vec4 point = inverseProjectionMatrix * vec4(vec3(place, storedDepthAt(place)) * 2.0 - 1.0, 1.0);
    return point.xyz / max(point.w, 1e-12);
}

// Towards the neighbour that is on the same surface.
vec3 tangentAlong(vec2 offset, vec3 point, vec2 size) {
    vec3 ahead = pointAt(screenPosition + offset, size) - point;
    vec3 behind = point - pointAt(screenPosition - offset, size);
    return (abs(ahead.z) < abs(behind.z) && ahead.xy != vec2(0.0)) || behind.xy == vec2(0.0) ? ahead : behind;
}

void main() {
    const int taps = 12;
    const float goldenAngle = 2.39996323;
    // A software renderer skips no branch, but it does end a loop early.
    bool isEmpty = storedDepthAt(screenPosition) == 1.0;
    vec2 size = vec2(targetSize(sceneDepth));
    vec3 point = pointAt(screenPosition, size);
    vec3 normal = normalize(cross(normalize(tangentAlong(vec2(1.0 / size.x, 0.0), point, size)),
                                  normalize(tangentAlong(vec2(0.0, 1.0 / size.y), point, size))));
    vec2 reach = min(radius$ * heightShare(-point.z), 0.25) * vec2(effectPictureSize.y / effectPictureSize.x, 1.0);
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    // The block's taps together lie on one sunflower spiral, so they cover the disc evenly.
    float number = float(cell.x + 4 * cell.y);
    vec2 direction = vec2(cos(goldenAngle * number), sin(goldenAngle * number));
    const mat2 turn = mat2(cos(16.0 * goldenAngle), sin(16.0 * goldenAngle), -sin(16.0 * goldenAngle), cos(16.0 * goldenAngle));

    float occlusion = 0.0;
    int i = 0;
    do {
        vec2 place = screenPosition + direction * reach * ((float(i) + (number + 4.0) / 16.0) / float(taps));
        vec3 toTap = (pointAt(place, size) - point) / radius$;
        float squared = dot(toTap, toTap) + 1e-6;
        occlusion += max(dot(toTap, normal) * inversesqrt(squared) - 0.1, 0.0) * max(1.0 - 0.4 * squared, 0.0);
        direction = turn * direction;
    } while (++i < taps && !isEmpty);
    fragColor = isEmpty ? vec4(1.0, 0.0, 0.0, 0.0) : vec4(1.0 - occlusion / float(taps), wrappedDistance$(-point.z), 0.0, 1.0);
}
