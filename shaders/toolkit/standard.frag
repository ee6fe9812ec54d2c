#version 330

layout(std140) uniform light {
    vec3 lightTravel;
    vec3 lightAmbient;
    vec3 lightDiffuse;
    vec3 lightSpecular;
};
layout(std140) uniform material {
    vec3 diffuse;
    vec3 emissive;
    vec3 specular;
    float shininess;
};

uniform sampler2D texture_diffuse; // White where the material has none.
uniform sampler2D texture_detail;
uniform sampler2D texture_normal;
uniform int uHasNormalTexture;
uniform float uDetailTextureFactor;

in vec3 toCamera;
in vec3 normal;
in vec3 addedColor;
in vec2 uv;
out vec4 fragColor;

vec3 unit(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

void main()
{
    vec3 paint = texture(texture_diffuse, uv).rgb;
    if (uDetailTextureFactor > 0.0)
        paint *= texture(texture_detail, uv * uDetailTextureFactor).rgb;

    vec3 n = unit(uHasNormalTexture != 0 ? 2.0 * texture(texture_normal, uv).rgb - 1.0 : normal);
    vec3 travel = unit(lightTravel);
    float facing = -dot(n, travel);
    vec3 lit = lightAmbient;
    if (facing > 0.0) {
        vec3 glint = clamp(dot(reflect(travel, n), unit(toCamera)) * specular, 0.0, 1.0);
        lit += facing * lightDiffuse + clamp(lightSpecular * glint * shininess, 0.0, 1.0);
    }
    fragColor = vec4(min(emissive + paint * (addedColor + diffuse) * lit, 1.0), 1.0);
}
