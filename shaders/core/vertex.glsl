// The vertex after morph targets, joints, instancing and the entity's transform.
// HAS_x says that an attribute is there, and MORPH_x where its offsets stand among a target's.
// With OWN_VERTEX, the vertex() of a user's Surface shader stands before all this, with own_ before its names.

#include "data.glsl"

uniform mat4 modelMatrix;

in vec3 vertexPosition;
#ifdef HAS_NORMAL
in vec3 vertexNormal;
#endif
#ifdef HAS_TANGENT
in vec4 vertexTangent;
#endif
#ifdef HAS_COLOR
in vec4 vertexColor;
#endif
#ifdef HAS_TEXCOORD0
in vec2 vertexTexCoord;
#endif
#ifdef HAS_TEXCOORD1
in vec2 vertexTexCoord1;
#endif
#ifdef HAS_TEXCOORD2
in vec2 vertexTexCoord2;
#endif
#ifdef HAS_TEXCOORD3
in vec2 vertexTexCoord3;
#endif
#ifdef INSTANCED
in vec4 instanceRow0;
in vec4 instanceRow1;
in vec4 instanceRow2;
#endif
#ifdef MERGED
uniform sampler2D partRows; // Three rows of a matrix for each part; zeros for one that is not drawn.
in float vertexPart;
#endif

struct Vertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec4 color;
    vec2 uv[4];
    vec3 scale;
};

Vertex storedVertex()
{
    Vertex vertex = Vertex(vertexPosition, vec3(0.0, 0.0, 1.0), vec4(1.0, 0.0, 0.0, 1.0), vec4(1.0),
                           vec2[4](vec2(0.0), vec2(0.0), vec2(0.0), vec2(0.0)), vec3(1.0));
#ifdef HAS_NORMAL
    vertex.normal = vertexNormal;
#endif
#ifdef HAS_TANGENT
    vertex.tangent = vertexTangent;
#endif
#ifdef HAS_COLOR
    vertex.color = vertexColor;
#endif
#ifdef HAS_TEXCOORD0
    vertex.uv[0] = vertexTexCoord;
#endif
#ifdef HAS_TEXCOORD1
    vertex.uv[1] = vertexTexCoord1;
#endif
#ifdef HAS_TEXCOORD2
    vertex.uv[2] = vertexTexCoord2;
#endif
#ifdef HAS_TEXCOORD3
    vertex.uv[3] = vertexTexCoord3;
#endif
    return vertex;
}

#ifdef MORPH_ATTRIBUTES
uniform sampler2D morphOffsets;
uniform sampler2D morphWeights; // For each target in use: its index and its weight.
uniform int morphCount;
uniform int morphVertexCount;

void morph(inout Vertex vertex)
{
    for (int i = 0; i < morphCount; ++i) {
        vec2 target = dataAt(morphWeights, i).xy;
        int first = (int(target.x) * morphVertexCount + gl_VertexID) * MORPH_ATTRIBUTES;
#ifdef MORPH_POSITION
        vertex.position += target.y * dataAt(morphOffsets, first + MORPH_POSITION).xyz;
#endif
#ifdef MORPH_NORMAL
        vertex.normal += target.y * dataAt(morphOffsets, first + MORPH_NORMAL).xyz;
#endif
#ifdef MORPH_TANGENT
        vertex.tangent += target.y * dataAt(morphOffsets, first + MORPH_TANGENT);
#endif
#ifdef MORPH_COLOR
        vertex.color += target.y * dataAt(morphOffsets, first + MORPH_COLOR);
#endif
#ifdef MORPH_TEXCOORD0
        vertex.uv[0] += target.y * dataAt(morphOffsets, first + MORPH_TEXCOORD0).xy;
#endif
#ifdef MORPH_TEXCOORD1
        vertex.uv[1] += target.y * dataAt(morphOffsets, first + MORPH_TEXCOORD1).xy;
#endif
#ifdef MORPH_TEXCOORD2
        vertex.uv[2] += target.y * dataAt(morphOffsets, first + MORPH_TEXCOORD2).xy;
#endif
#ifdef MORPH_TEXCOORD3
        vertex.uv[3] += target.y * dataAt(morphOffsets, first + MORPH_TEXCOORD3).xy;
#endif
    }
#ifdef MORPH_COLOR
    vertex.color = clamp(vertex.color, 0.0, 1.0);
#endif
}
#endif

#ifdef HAS_JOINTS0
uniform sampler2D jointRows; // Three rows of a matrix for each joint.
in uvec4 vertexJoints0;
in vec4 vertexWeights0;
#ifdef HAS_JOINTS1
in uvec4 vertexJoints1;
in vec4 vertexWeights1;
#endif

mat4 joint(uint index)
{
    int first = 3 * int(index);
    return mat4(dataAt(jointRows, first), dataAt(jointRows, first + 1), dataAt(jointRows, first + 2),
                vec4(0.0, 0.0, 0.0, 1.0));
}

mat4 blend(uvec4 joints, vec4 weights)
{
    return weights.x * joint(joints.x) + weights.y * joint(joints.y) + weights.z * joint(joints.z) +
           weights.w * joint(joints.w);
}

mat4 skinMatrix()
{
    mat4 rows = blend(vertexJoints0, vertexWeights0);
#ifdef HAS_JOINTS1
    rows += blend(vertexJoints1, vertexWeights1);
#endif
    // The corner holds the sum of the weights, which should be one.
    return transpose(rows[3][3] > 0.0 ? rows / rows[3][3] : joint(0u));
}
#endif

vec3 unit(vec3 direction)
{
    return direction * inversesqrt(max(dot(direction, direction), 1e-30));
}

Vertex worldVertex()
{
    Vertex vertex = storedVertex();
#ifdef MORPH_ATTRIBUTES
    morph(vertex);
#endif
#ifdef OWN_VERTEX
    own_Vertex moved = own_Vertex(vertex.position, vertex.normal, vertex.uv[0], vertex.uv[1], vertex.color);
    own_vertex(moved);
    vertex.position = moved.position;
    vertex.normal = moved.normal;
    vertex.uv[0] = moved.uv;
    vertex.uv[1] = moved.uv1;
    vertex.color = moved.color;
#endif
    mat4 toWorld = modelMatrix;
#if defined(HAS_JOINTS0)
    toWorld *= skinMatrix();
#elif defined(INSTANCED)
    toWorld *= transpose(mat4(instanceRow0, instanceRow1, instanceRow2, vec4(0.0, 0.0, 0.0, 1.0)));
#elif defined(MERGED)
    int first = 3 * int(vertexPart);
    toWorld *= transpose(mat4(dataAt(partRows, first), dataAt(partRows, first + 1), dataAt(partRows, first + 2),
                              vec4(0.0, 0.0, 0.0, 1.0)));
#endif
    vertex.position = (toWorld * vec4(vertex.position, 1.0)).xyz;
    vertex.scale = vec3(length(toWorld[0].xyz), length(toWorld[1].xyz), length(toWorld[2].xyz));

    // Cofactors turn normals as the inverse transpose does, and survive a scale of zero.
    mat3 axes = mat3(toWorld) / max(max(vertex.scale.x, vertex.scale.y), max(vertex.scale.z, 1e-30));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    vertex.normal = handedness * unit(cofactors * vertex.normal);
    vertex.tangent = vec4(unit(axes * vertex.tangent.xyz), handedness * vertex.tangent.w);
    return vertex;
}
