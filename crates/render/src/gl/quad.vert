#if QUADS_PER_ROW > 0
uniform highp usampler2D quads;
#else
layout(location = 0) in vec4 edges;
// The origin's x and y, the colour and the slot. As one attribute, they take one call to point at another quad.
layout(location = 1) in uvec4 words;
layout(location = 2) in vec4 uv_rect;
#endif

uniform mat3x2 transform;
// A bit for each slot that has a picture.
uniform uint filled_slots;

out vec2 uv;
flat out vec4 tint;
flat out uint flags;

void main() {
#if QUADS_PER_ROW > 0
    int quad = gl_VertexID / 6;
    ivec2 at = ivec2((quad & QUADS_PER_ROW - 1) * 3, quad / QUADS_PER_ROW);
    vec4 edges = uintBitsToFloat(texelFetch(quads, at, 0));
    uvec4 words = texelFetch(quads, at + ivec2(1, 0), 0);
    vec4 uv_rect = uintBitsToFloat(texelFetch(quads, at + ivec2(2, 0), 0));
    // The corners of two triangles, two bits each: 0, 1, 2 and 2, 1, 3.
    int number = 0xda4 >> (gl_VertexID - quad * 6) * 2;
#else
    int number = gl_VertexID;
#endif
    vec2 corner = vec2(number & 1, number >> 1 & 1);
    vec2 world = uintBitsToFloat(words.xy) + corner.x * edges.xy + corner.y * edges.zw;
    uv = mix(uv_rect.xy, uv_rect.zw, corner);
    tint = vec4(uvec4(words.z) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 255.0;
    flags = words.w;
    bool filled = (filled_slots >> (words.w & 31u) & 1u) != 0u;
    gl_Position = vec4(filled ? transform * vec3(world, 1.0) : vec2(2.0), 0.0, 1.0);
}
