#version 330

struct Light { vec3 position; vec3 ambient; vec3 diffuse; vec3 specular; float falloff; };
struct Material { vec3 diffuse; vec3 emissive; vec3 specular; float shininess; };
layout(std140) uniform light { Light dirLight; };
layout(std140) uniform material { Material mat; };

in vec3 normal;
in float crest;
out vec4 fragColor;

void main()
{
    float facing = max(-dot(normalize(normal), normalize(dirLight.position)), 0.0);
    vec3 surface = mix(mat.diffuse, vec3(1.0), smoothstep(0.8, 1.0, crest));
    fragColor = vec4(surface * (dirLight.ambient + facing * dirLight.diffuse), 1.0);
}
