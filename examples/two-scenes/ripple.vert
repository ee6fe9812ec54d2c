#version 330

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;

layout(std140) uniform camera { mat4 view; mat4 projection; vec3 cameraPos; vec3 cameraDir; };
uniform mat4 model;
uniform float time;

out vec3 normal;
out float crest;

void main()
{
    crest = sin(14.0 * aPosition.z - 3.0 * time);
    normal = mat3(model) * aNormal;
    gl_Position = projection * view * model * vec4(aPosition + 0.04 * crest * aNormal, 1.0);
}
