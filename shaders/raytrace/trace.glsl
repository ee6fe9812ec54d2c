// Finds what a ray hits. llvmpipe runs both sides of every branch, so what a scene lacks is left out by defines.

#include "section.glsl"
#include "voxels.glsl"

// The format ignores hits that are nearer than this.
const float nearestHit = 0.01;

struct Ray {
    vec3 origin;
    vec3 direction; // Of unit length.
    float start;    // Nothing nearer is hit but planes, which reach past a near plane that is fitted to the rest.
    int leaves;     // The shape that it starts on, or -1. Only voxels can be hit again.
};

struct Hit {
    float distance;
    int shape; // -1 for none.
    Cell cell;
    float cut; // Where the ray enters the side that a section keeps. A hit there is on the face of the cut.
};

// The first shapes are tried one by one from uniforms, which on llvmpipe is far quicker than reading a tree.
// They are planes up to DIRECT_PLANES, then spheres up to DIRECT_SPHERES, then cubes up to DIRECT_CUBES.
uniform vec4 directRows[3 * 32];

void trySolid(Ray ray, int shape, int kind, mat3x4 toLocal, inout Hit hit)
{
    vec3 origin = vec4(ray.origin, 1.0) * toLocal;
    vec3 direction = vec4(ray.direction, 0.0) * toLocal;
    float distance = enterShape(kind, origin, direction);
#ifdef SECTION
    if (distance < hit.cut)
        distance = shapeHolds(kind, origin + direction * hit.cut) ? hit.cut : endless;
#endif
    if (distance > (kind == Plane ? nearestHit : ray.start) && distance < hit.distance && shape != ray.leaves) {
        hit.distance = distance;
        hit.shape = shape;
    }
}

#define KIND_OF(i) (i < DIRECT_PLANES ? Plane : i < DIRECT_SPHERES ? Sphere : Cube)
#define ROWS_OF(i) mat3x4(directRows[3 * i], directRows[3 * i + 1], directRows[3 * i + 2])
#define TRY(i) if (i < DIRECT_CUBES) trySolid(ray, i, KIND_OF(i), ROWS_OF(i), hit);
#define TRY_4(i) TRY(i) TRY((i + 1)) TRY((i + 2)) TRY((i + 3))
#define TRY_16(i) TRY_4(i) TRY_4((i + 4)) TRY_4((i + 8)) TRY_4((i + 12))

// Each tree has a walk for each octant, of two texels a step. These are its first texel and the steps in a walk.
uniform ivec2 solidTree;
uniform ivec2 voxelTree;

struct Walk {
    int first;
    int step;
    int steps;
    vec3 inverse;
};

Walk walkOf(ivec2 tree, Ray ray)
{
    vec3 inverse = inverseOf(ray.direction);
    int octant = int(dot(step(inverse, vec3(0.0)), vec3(1.0, 2.0, 4.0)));
    return Walk(tree.x + octant * tree.y * 2, 0, tree.y, inverse);
}

// The next shape whose box the ray meets before `end`, or -1.
int nextShape(inout Walk walk, vec3 origin, float end)
{
    int shape = -1;
    // With the test at the end of this loop, llvmpipe 22 loses the results of rays that finish before their neighbours.
    while (shape < 0 && walk.step < walk.steps) {
        vec4 low = sceneAt(walk.first + walk.step * 2);
        vec4 high = sceneAt(walk.first + walk.step * 2 + 1);
        vec3 a = (low.xyz - origin) * walk.inverse;
        vec3 b = (high.xyz - origin) * walk.inverse;
        bool meets = max(largestOf(min(a, b)), 0.0) <= min(smallestOf(max(a, b)), end);
        walk.step = meets ? walk.step + 1 : int(low.w);
        shape = meets ? int(high.w) : -1;
    }
    return shape;
}

void trySolidTree(Ray ray, bool anyWillDo, inout Hit hit)
{
    Walk walk = walkOf(solidTree, ray);
    do {
        int shape = nextShape(walk, ray.origin, hit.distance);
        if (shape >= 0)
            trySolid(ray, shape, headerOf(shape).x, toLocalOf(shape), hit);
    } while (walk.step < walk.steps && !(anyWillDo && hit.shape >= 0));
}

void tryVoxelTree(Ray ray, bool anyWillDo, inout Hit hit)
{
    Walk walk = walkOf(voxelTree, ray);
    do {
        int shape = nextShape(walk, ray.origin, hit.distance);
        if (shape >= 0) {
            mat3x4 toLocal = toLocalOf(shape);
            float start = max(shape == ray.leaves ? 0.0 : ray.start, hit.cut);
            Cell cell;
            float distance = enterVoxels(sceneAt(headerOf(shape).z), vec4(ray.origin, 1.0) * toLocal,
                                         vec4(ray.direction, 0.0) * toLocal, start, hit.distance, cell);
            if (distance < hit.distance)
                hit = Hit(distance, shape, cell, hit.cut);
        }
    } while (walk.step < walk.steps && !(anyWillDo && hit.shape >= 0));
}

// The nearest hit before `end`, or for a shadow, any.
Hit trace(Ray ray, float end, bool anyWillDo)
{
    Hit hit = Hit(end, -1, Cell(vec3(0.0), 0.0), -endless);
#ifdef SECTION
    vec2 kept = keptSpan(ray.origin, ray.direction);
    hit.cut = kept.x;
    hit.distance = min(end, kept.y);
#endif
    TRY_16(0) TRY_16(16)
#ifdef SOLID_TREE
    if (!anyWillDo || hit.shape < 0)
        trySolidTree(ray, anyWillDo, hit);
#endif
#ifdef VOXEL_TREE
    if (!anyWillDo || hit.shape < 0)
        tryVoxelTree(ray, anyWillDo, hit);
#endif
    return hit;
}
