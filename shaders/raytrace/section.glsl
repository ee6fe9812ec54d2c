// The look's section plane. What it cuts away casts no shadow and has no reflection.

#include "shapes.glsl"

#ifdef SECTION
uniform vec4 sectionPlaneEquation;
uniform mat4 modelMatrix;

// In the scene's space, and positive on the side that is kept.
vec4 sectionPlane() { return sectionPlaneEquation * modelMatrix; }

// How far along a ray the kept side starts and ends.
vec2 keptSpan(vec3 origin, vec3 direction)
{
    float slope = dot(sectionPlane().xyz, direction) + 1e-20;
    float crossing = -dot(sectionPlane(), vec4(origin, 1.0)) / slope;
    return slope > 0.0 ? vec2(crossing, endless) : vec2(-endless, crossing);
}

bool shapeHolds(int kind, vec3 point)
{
    return kind == Sphere ? dot(point, point) < 1.0 : kind == Cube && largestOf(abs(point)) < 0.5;
}
#endif
