#version 330

uniform sampler2D texture_diffuse;
uniform vec3 tint;

in vec2 uv;
out vec4 fragColor;

void main()
{
    fragColor = texture(texture_diffuse, uv) * vec4(tint, 1.0);
}
