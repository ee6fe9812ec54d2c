#version 300 es

// Covers the view once for each pass. The passes are instances, which a device blends in order.

#include "sampling.glsl"

uniform mat4 inverseProjectionMatrix;

in vec2 corner;

PER_SAMPLE out vec3 nearPoint; // On the near plane, in view space.
flat out int passIndex;

void main()
{
    vec4 point = inverseProjectionMatrix * vec4(corner, -1.0, 1.0);
    nearPoint = point.xyz / point.w;
    passIndex = gl_InstanceID;
    gl_Position = vec4(corner, 0.0, 1.0);
}
