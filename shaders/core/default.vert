#version 300 es

#include "vertex.glsl"

uniform mat4 viewProjectionMatrix;
uniform float texelsInPixel;
#if defined(POINTS) || defined(NORMAL_LINES)
uniform mat4 projectionMatrix;
#endif
#ifdef POINTS
uniform mat4 viewportMatrix;
uniform float chosenPointSize; // In pixels, or 0.
uniform float pointSpacing;    // Of a scan, or 0.
#endif

#define VITRINE_WORLD_POSITION worldPosition // For views/section.glsl.

out vec3 worldPosition;
out vec3 worldNormal;
out vec4 worldTangent;
out vec4 vertexTint;
out vec2 texCoord;
out vec2 texCoord1;
out vec2 texCoord2;
out vec2 texCoord3;
flat out vec3 modelScale;
#ifdef OWN_SURFACE
out vec3 meshPosition;
#endif
#ifdef CORNERS
out vec3 cornerWeights;
#endif

void main()
{
    Vertex vertex = worldVertex();
#if defined(NORMAL_LINES) && defined(HAS_NORMAL)
    // A fortieth of the picture's height, at any distance.
    float viewHeight = 2.0 * abs((viewProjectionMatrix * vec4(vertex.position, 1.0)).w / projectionMatrix[1][1]);
    vertex.position += float(gl_VertexID % 2) * vertex.normal * viewHeight / 40.0;
#endif
    worldPosition = vertex.position;
    worldNormal = vertex.normal;
    worldTangent = vertex.tangent;
    vertexTint = vertex.color;
    texCoord = vertex.uv[0];
    texCoord1 = vertex.uv[1];
    texCoord2 = vertex.uv[2];
    texCoord3 = vertex.uv[3];
    modelScale = vertex.scale;
    gl_Position = viewProjectionMatrix * vec4(vertex.position, 1.0);
#ifdef OWN_SURFACE
    meshPosition = vertexPosition;
#endif
#ifdef MERGED
    if (vertex.scale == vec3(0.0))
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0); // Beyond the far plane.
#endif
#ifdef CORNERS
    cornerWeights = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
#endif
    gl_PointSize = max(texelsInPixel, 1.0);
#ifdef POINTS
    if (chosenPointSize > 0.0) {
        gl_PointSize *= chosenPointSize;
    } else if (pointSpacing > 0.0) {
        float texels = pointSpacing * vertex.scale.x * abs(projectionMatrix[1][1] * viewportMatrix[1][1] / gl_Position.w);
        gl_PointSize = clamp(texels, 1.5 * gl_PointSize, 12.0 * gl_PointSize);
    }
#endif
}
