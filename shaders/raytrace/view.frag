#version 300 es

// The shading of YAML scenes. A surface shows
//
//     color * mix(ambient, each light's terms, reflection * next),   where mix(a, b) = a + b - a * b / 1.88,
//
// and `next` is what its reflected ray sees. Each step of that, from the inside out, is `x -> offset + factor * x`.
// So a scene that is too much for one shader run is drawn in passes, deepest bounce first, that each cover one bounce
// and one batch of lights, and are put together by blending.

#include "sampling.glsl"
#include "surface.glsl"

const float mixLimit = 1.88;
const int bounces = 4;
const float largestHalfFloat = 65504.0;

uniform mat4 inverseModelView;
uniform mat4 projectionMatrix;
uniform vec4 resolveBackground;

uniform vec3 skyColor;
uniform vec4 skyImage;
uniform ivec2 sceneLights; // Their first texel, and how many there are.
uniform ivec2 lightBatches; // How many there are, and the lights in each.

PER_SAMPLE in vec3 nearPoint;
flat in int passIndex;

layout(location = 0, index = 0) out vec4 blendOffset;
#ifdef PASSES
layout(location = 0, index = 1) out vec4 blendFactor;
#endif

// What this run makes of the colour that lies deeper.
vec3 offset = vec3(0.0);
vec3 factor = vec3(1.0);

void mixIn(vec3 light)
{
    offset += factor * light;
    factor *= 1.0 - light / mixLimit;
}

void mixInLight(int light, Surface surface, vec3 reflected)
{
    vec4 place = sceneAt(sceneLights.x + light * 2); // A position with w = 1, or a direction with w = 0.
    vec3 toLight = place.xyz - surface.position * place.w;
    float distanceSquared = max(dot(toLight, toLight), 1e-12);
    vec3 direction = toLight * inversesqrt(distanceSquared);
    float diffuse = surface.diffuse * max(dot(surface.normal, direction), 0.0);
    float specular = surface.specular * max(dot(reflected, direction), 0.0);
    if (diffuse == 0.0 && specular == 0.0)
        return;
    if (trace(rayFrom(surface, direction), place.w > 0.0 ? sqrt(distanceSquared) : endless, true).shape >= 0)
        return;
    vec3 color = sceneAt(sceneLights.x + light * 2 + 1).rgb / distanceSquared;
    mixIn(color * diffuse);
    mixIn(color * specular);
}

vec3 skyToward(vec3 direction)
{
#ifdef SKY_IMAGE
    return colorOf(Paint(skyColor, skyImage), directionToUv(direction));
#else
    return skyColor;
#endif
}

// Planes reach past both ends of the depth range, and stay in front of the sky.
float depthOf(vec3 viewPoint)
{
    vec4 clip = projectionMatrix * vec4(viewPoint, 1.0);
    return clamp(0.5 * clip.z / clip.w + 0.5, 0.0, 1.0 - 2e-7);
}

void main()
{
    bool orthographic = projectionMatrix[3][3] != 0.0;
    vec3 eye = orthographic ? vec3(nearPoint.xy, max(nearPoint.z, 0.0)) : vec3(0.0);
    vec3 gaze = orthographic ? vec3(0.0, 0.0, -1.0) : nearPoint;
    gaze /= length(mat3(inverseModelView) * gaze);
    Ray ray = Ray(vec3(inverseModelView * vec4(eye, 1.0)), mat3(inverseModelView) * gaze,
                  (nearPoint.z - eye.z) / gaze.z, -1);

#ifdef PASSES
    int firstBounce = BOUNCES - 1 - passIndex / lightBatches.x;
    int lastBounce = firstBounce;
    int batch = lightBatches.x - 1 - passIndex % lightBatches.x;
    ivec2 lights = min(ivec2(batch, batch + 1) * lightBatches.y, sceneLights.y);
#else
    const int firstBounce = 0;
    const int lastBounce = BOUNCES - 1;
    ivec2 lights = ivec2(0, sceneLights.y);
#endif

    float firstDistance = endless;
    bool seesSky = false;
    for (int bounce = 0;; ++bounce) {
        Hit hit = trace(ray, endless, false);
        firstDistance = bounce == 0 && hit.shape >= 0 ? hit.distance : firstDistance;
        if (hit.shape < 0) {
            seesSky = bounce >= firstBounce;
            break;
        }
        Surface surface = surfaceAt(ray, hit);
        vec3 reflected = normalize(reflect(ray.direction, surface.normal));
        if (bounce >= firstBounce) {
            if (lights.x == 0)
                factor *= surface.color;
#ifdef LIGHTS
            int light = lights.x;
            do
                mixInLight(light, surface, reflected);
            while (++light < lights.y);
#endif
            if (lights.y == sceneLights.y) {
                mixIn(vec3(surface.ambient));
                factor *= bounce == bounces - 1 ? 0.0 : surface.reflection;
            }
        }
        if (bounce == lastBounce || surface.reflection == 0.0)
            break;
        ray = rayFrom(surface, reflected);
    }

    // A background that is not opaque is asked for in place of the sky.
#ifdef SKY
    if (firstDistance == endless && resolveBackground.a < 1.0)
#else
    if (firstDistance == endless)
#endif
        discard;
    if (seesSky) {
        offset += factor * skyToward(ray.direction);
        factor = vec3(0.0);
    }
    gl_FragDepth = firstDistance == endless ? 1.0 : depthOf(eye + gaze * firstDistance);
    blendOffset = vec4(clamp(offset, -largestHalfFloat, largestHalfFloat), 1.0);
#ifdef PASSES
    blendFactor = vec4(factor, 0.0);
#endif
}
