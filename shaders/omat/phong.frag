#version 330

const int maxLights = 4;

struct DirLight { vec3 dir; vec3 color; };
struct PointLight { vec3 color; vec3 pos; float radius; };
struct SpotLight { vec3 color; vec3 pos; vec3 dir; float radius; float inner; float outer; };

uniform sampler2D uTexture;
uniform float uSpecular;
uniform vec3 uCamPos;
uniform vec3 uSkyLight;
uniform DirLight uDirLight;
uniform PointLight uPointLights[maxLights];
uniform int uNumPointLights;
uniform SpotLight uSpotLights[maxLights];
uniform int uNumSpotLights;

in vec3 position;
in vec3 normal;
in vec2 texCoord;
out vec4 fragColor;

// The highlight has no exponent, and also shows on the side that faces away from the light.
float phong(vec3 travel, vec3 n, vec3 toCamera)
{
    return max(-dot(n, travel), 0.0) + uSpecular * max(dot(reflect(travel, n), toCamera), 0.0);
}

float falloff(vec3 lamp, float radius)
{
    float left = radius > 0.0 ? max(1.0 - distance(position, lamp) / radius, 0.0) : 0.0;
    return left * left;
}

float cone(SpotLight spot, vec3 travel)
{
    return clamp((dot(travel, spot.dir) - spot.outer) * spot.inner / max(spot.inner - spot.outer, 1e-6), 0.0, 1.0);
}

void main()
{
    vec3 n = normalize(normal);
    vec3 toCamera = normalize(uCamPos - position);
    vec3 light = uSkyLight + uDirLight.color * phong(uDirLight.dir, n, toCamera);
    for (int i = 0; i < min(uNumPointLights, maxLights); ++i) {
        PointLight point = uPointLights[i];
        light += point.color * falloff(point.pos, point.radius) * phong(normalize(position - point.pos), n, toCamera);
    }
    for (int i = 0; i < min(uNumSpotLights, maxLights); ++i) {
        SpotLight spot = uSpotLights[i];
        vec3 travel = normalize(position - spot.pos);
        light += spot.color * falloff(spot.pos, spot.radius) * cone(spot, travel) * phong(travel, n, toCamera);
    }
    fragColor = vec4(texture(uTexture, texCoord).rgb * light, 1.0);
}
