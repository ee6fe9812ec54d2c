VARYING vec3 vitrineMeshPosition;
VARYING vec4 vitrineVertexColor;

void MAIN() {
    vitrineMeshPosition = VERTEX;
    vitrine_Vertex moved =
        vitrine_Vertex(vitrineMorphedPosition(VERTEX), vitrineMorphedNormal(NORMAL, true), UV0, UV1, COLOR);
@before@
    VERTEX = moved.position;
    NORMAL = moved.normal;
    UV0 = moved.uv;
    UV1 = moved.uv1;
    // The surface may change the colour before it is applied, so Qt gets white.
    vitrineVertexColor = moved.color;
    COLOR = vec4(1.0);
    POINT_SIZE = 1.0;
}
