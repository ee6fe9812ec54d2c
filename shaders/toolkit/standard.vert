#version 330
#include "camera.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec3 aColor;
layout(location = 3) in vec2 aTexCoord;

uniform mat4 model;

out vec3 toCamera;
out vec3 normal;
out vec3 addedColor;
out vec2 uv;

void main()
{
    vec4 world = model * vec4(aPosition, 1.0);
    toCamera = cameraPos - world.xyz;
    normal = mat3(model) * aNormal;
    addedColor = aColor;
    uv = aTexCoord;
    gl_Position = projection * view * world;
}
