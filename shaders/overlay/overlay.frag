#version 300 es

#include "../core/tonemapping.glsl"

in vec4 color;
out vec4 fragColor;

void main()
{
    fragColor = vec4(fromDisplay(color.rgb), color.a);
}
