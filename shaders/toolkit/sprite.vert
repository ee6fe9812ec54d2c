#version 330

layout(location = 0) in vec3 aPosition;

uniform mat4 model;
uniform mat4 projection;
uniform vec4 sourceFrame; // x, y, width and height, in parts of the image from its top left.

out vec2 uv;

void main()
{
    vec2 fromTop = sourceFrame.xy + aPosition.xy * sourceFrame.zw;
    uv = vec2(fromTop.x, 1.0 - fromTop.y);
    gl_Position = projection * model * vec4(aPosition, 1.0);
}
