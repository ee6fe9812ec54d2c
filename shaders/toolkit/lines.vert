#version 330
#include "camera.glsl"

layout(location = 0) in vec3 aPosition;

uniform mat4 model;

void main()
{
    gl_Position = projection * view * model * vec4(aPosition, 1.0);
}
