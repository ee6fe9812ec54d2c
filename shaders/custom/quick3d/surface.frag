VARYING vec3 vitrineMeshPosition;
VARYING vec4 vitrineVertexColor;

vitrine_Surface vitrineSurface;

// Qt normalizes an attribute that the mesh lacks, so the vector may hold no numbers.
vec3 vitrineDirectionOr(vec3 vector, vec3 fallback) {
    float size = dot(vector, vector);
    return size > 1e-30 && !isnan(size) ? vector * inversesqrt(size) : fallback;
}

mat3 vitrineFrame(vec3 tangent, vec3 bitangent, vec3 normal, vec2 uv, vec3 toEye) {
    vec3 right = dFdx(VAR_WORLD_POSITION);
    vec3 up = dFdy(VAR_WORLD_POSITION);
    vec3 face = vitrineDirectionOr(cross(right, up), toEye);
    normal = vitrineDirectionOr(normal, dot(face, toEye) < 0.0 ? -face : face);
    // The tangent runs along +u and the bitangent along -v.
    vec2 uvRight = dFdx(uv);
    vec2 uvUp = dFdy(uv);
    float winding = uvRight.x * uvUp.y < uvRight.y * uvUp.x ? -1.0 : 1.0;
    tangent = vitrineDirectionOr(tangent, (right * uvUp.y - up * uvRight.y) * winding);
    bitangent = vitrineDirectionOr(bitangent, (right * uvUp.x - up * uvRight.x) * winding);
    tangent = vitrineDirectionOr(tangent - normal * dot(normal, tangent), vec3(1.0, 0.0, 0.0));
    vec3 across = cross(normal, tangent);
    return mat3(tangent, dot(across, bitangent) < 0.0 ? -across : across, normal);
}

void MAIN() {
    mat3 frame = vitrineFrame(TANGENT, BINORMAL, NORMAL, UV0, VIEW_VECTOR);
    vitrine_Surface s =
        vitrine_plainSurface(VAR_WORLD_POSITION, vitrineMeshPosition, VIEW_VECTOR, frame, UV0, UV1, vitrineVertexColor);
    vitrine_surface(s);
    s.baseColor = max(s.baseColor, 0.0) * s.vertexColor.rgb;
    s.alpha = clamp(s.alpha, 0.0, 1.0) * s.vertexColor.a;
    s.metallic = clamp(s.metallic, 0.0, 1.0);
    s.roughness = clamp(s.roughness, 0.0, 1.0);
    s.normal = vitrineDirectionOr(s.normal, frame[2]);
    s.clearcoatNormal = vitrineDirectionOr(s.clearcoatNormal, frame[2]);
    vitrineSurface = s;

    BASE_COLOR = vec4(s.baseColor, vitrineBlends ? s.alpha : 1.0);
    METALNESS = s.metallic;
    ROUGHNESS = s.roughness;
    SPECULAR_AMOUNT = 1.0;
    NORMAL = s.normal;
    EMISSIVE_COLOR = s.emission;
    if (s.alpha < alphaCutoff)
        discard;
}
