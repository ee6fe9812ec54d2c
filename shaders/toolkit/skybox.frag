#version 330

uniform samplerCube texture_cubemap;

in vec3 direction;
out vec4 fragColor;

void main()
{
    fragColor = vec4(texture(texture_cubemap, direction).rgb, 1.0);
}
