#version 330

// Stands in for Otherengine's Phong, and is written by that engine's rules.

uniform mat4 uWorldTransform;
uniform mat4 uViewProj;

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshTexCoord;

out vec3 position;
out vec3 normal;
out vec2 texCoord;

void main()
{
    vec4 world = vec4(meshPosition, 1.0) * uWorldTransform;
    position = world.xyz;
    normal = meshNormal * mat3(uWorldTransform);
    texCoord = meshTexCoord;
    gl_Position = world * uViewProj;
}
