#version 300 es

in vec2 corner;
out vec2 screenPosition; // 0 to 1, from the bottom left.

void main()
{
    screenPosition = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 1.0, 1.0);
}
