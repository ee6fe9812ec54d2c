// How far along a ray it enters a shape, in the shape's own space; `endless` if it does not.
// As in the format's ray tracer, a sphere or cube is not there for a ray that starts inside it.

#include "scene.glsl"

float largestOf(vec3 v) { return max(v.x, max(v.y, v.z)); }
float smallestOf(vec3 v) { return min(v.x, min(v.y, v.z)); }

// Finite even along an axis, where infinity would make NaNs.
vec3 inverseOf(vec3 direction) { return 1.0 / (direction + 1e-20); }

// 1 on the first axis where `v` has that value, and 0 on the others.
vec3 axisWhere(vec3 v, float value)
{
    return v.x == value ? vec3(1.0, 0.0, 0.0) : v.y == value ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
}

float enterPlane(vec3 origin, vec3 direction)
{
    return direction.y == 0.0 ? endless : -origin.y / direction.y;
}

// From the ray's closest approach, which stays precise far away, unlike the quadratic formula.
float enterSphere(vec3 origin, vec3 direction)
{
    float scale = 1.0 / dot(direction, direction);
    float closest = -dot(origin, direction) * scale;
    vec3 offset = origin + closest * direction;
    float depth = 1.0 - dot(offset, offset);
    return depth < 0.0 ? endless : closest - sqrt(depth * scale);
}

vec3 cubeEntries(vec3 origin, vec3 inverse) { return -origin * inverse - 0.5 * abs(inverse); }

float enterCube(vec3 origin, vec3 direction)
{
    vec3 inverse = inverseOf(direction);
    float entry = largestOf(cubeEntries(origin, inverse));
    return entry <= smallestOf(-origin * inverse + 0.5 * abs(inverse)) ? entry : endless;
}

float enterShape(int kind, vec3 origin, vec3 direction)
{
    return kind == Plane ? enterPlane(origin, direction)
         : kind == Sphere ? enterSphere(origin, direction) : enterCube(origin, direction);
}
