#version 330
#include "camera.glsl"

layout(location = 0) in vec3 aPosition;

uniform mat4 model;

out vec3 direction;

void main()
{
    direction = aPosition;
    gl_Position = (projection * vec4(mat3(view) * mat3(model) * aPosition, 1.0)).xyww;
    // Just short of the far plane, which rounding could otherwise pass.
    gl_Position.z *= 0.999999;
}
