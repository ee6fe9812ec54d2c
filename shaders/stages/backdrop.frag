#version 300 es

// The environment, behind the scene.

#include "../pbr/sky.glsl"
#include "ray.glsl"

uniform sampler2D environmentPanorama;
uniform bool environmentHasPanorama;
uniform float environmentBlur;

in vec2 screenPosition;
out vec4 fragColor;

vec3 viewDirection() {
    if (!isOrthographic())
        return rayThrough(screenPosition).direction;
    // Parallel rays would all see one point of the sky, so it gets a lens of 40 degrees.
    vec2 halfSize = 0.364 * vec2(inverseProjectionMatrix[0].x / inverseProjectionMatrix[1].y, 1.0);
    return normalize(mat3(inverseViewMatrix) * vec3((screenPosition * 2.0 - 1.0) * halfSize, -1.0));
}

void main() {
    vec3 direction = viewDirection();
    vec3 radiance = skyRadiance(direction, environmentBlur, 0.0);
    if (environmentHasPanorama) {
        direction = worldToEnvironment * direction;
        vec2 place = vec2(0.5 + atan(direction.z, direction.x) / (2.0 * pi), acos(clamp(direction.y, -1.0, 1.0)) / pi);
        radiance = textureLod(environmentPanorama, place, 0.0).rgb * environmentGain;
    }
    fragColor = vec4(forScene(min(radiance, 6e4)), 1.0);
}
