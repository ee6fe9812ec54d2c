// What there is to know about the place that a ray hits.

#include "paint.glsl"
#include "trace.glsl"

struct Surface {
    int shape;
    vec3 position;
    vec3 normal;
    vec3 color;
    float ambient;
    float diffuse;
    float specular;
    float reflection;
};

vec2 uvOf(int kind, vec3 point, vec3 normal)
{
    if (kind == Plane)
        return point.xz;
    vec3 axis = abs(normal);
    return kind == Sphere ? directionToUv(point) : vec2(dot(axis, point.yzx), dot(axis, point.zxy)) - 0.5;
}

Surface surfaceAt(Ray ray, Hit hit)
{
    ivec3 header = headerOf(hit.shape);
    int kind = header.x;
    mat3x4 toLocal = toLocalOf(hit.shape);
    vec3 origin = vec4(ray.origin, 1.0) * toLocal;
    vec3 direction = vec4(ray.direction, 0.0) * toLocal;
    vec3 point = origin + direction * hit.distance;

    vec3 inverse = inverseOf(direction);
    vec3 entries = cubeEntries(origin, inverse);
    vec3 normal = kind == Plane ? vec3(0.0, 1.0, 0.0)
                : kind == Sphere ? point
                : kind == Cube ? -sign(inverse) * axisWhere(entries, largestOf(entries)) : hit.cell.normal;
    vec3 gradient = mat3(toLocal) * normal;

    vec4 factors = sceneAt(header.y);
    Surface surface = Surface(hit.shape, ray.origin + ray.direction * hit.distance, normalize(gradient),
                              sceneAt(header.y + 1).rgb, factors.x, factors.y, factors.z, factors.w);
#ifdef SECTION
    if (hit.distance == hit.cut)
        surface.normal = -normalize(sectionPlane().xyz);
#endif
    Paint paint = Paint(surface.color, sceneAt(header.y + 2));
#ifdef TEXTURES
    surface.color = colorOf(paint, uvOf(kind, point, normal));
#endif
#ifdef VOXEL_TREE
    if (kind == Voxels) {
        surface.color = paletteColorOf(paint, hit.cell.color);
        // Rays that leave must start clear of the cell, by more than the position's rounding error.
        float clearance = 1e-3 / length(gradient) + 1e-6 * (largestOf(abs(ray.origin)) + hit.distance);
        surface.position += surface.normal * clearance;
    }
#endif
    return surface;
}

Ray rayFrom(Surface surface, vec3 direction) { return Ray(surface.position, direction, nearestHit, surface.shape); }
