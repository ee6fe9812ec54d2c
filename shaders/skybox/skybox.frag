#version 300 es

#include "../core/tonemapping.glsl"

uniform samplerCube skyCube;
uniform bool skyIsLinear;
in vec3 direction;
out vec4 fragColor;

void main()
{
    vec3 color = texture(skyCube, direction).rgb;
    fragColor = vec4(skyIsLinear ? color : fromDisplay(color), 1.0);
}
