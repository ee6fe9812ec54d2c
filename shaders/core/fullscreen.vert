#version 330

in vec2 vertexPosition;
out vec2 screenPosition; // 0 to 1, from the bottom left.

void main()
{
    screenPosition = vertexPosition * 0.5 + 0.5;
    gl_Position = vec4(vertexPosition, 1.0, 1.0);
}
