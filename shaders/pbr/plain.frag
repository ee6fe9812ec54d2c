#version 330

uniform vec4 baseColorFactor;
uniform sampler2D baseColorTexture;
uniform vec3 eyePosition;

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 vertexTint;
in vec2 texCoord;
out vec4 fragColor;

void main()
{
    vec4 color = baseColorFactor * vertexTint * texture(baseColorTexture, texCoord);
#ifndef UNLIT
    color.rgb *= 0.25 + 0.75 * abs(dot(normalize(worldNormal), normalize(eyePosition - worldPosition)));
#endif
    fragColor = color;
}
