layout(location = 0) in vec4 edges;
// The origin's x and y, the colour and the slot. As one attribute, they take one call to point at another quad.
layout(location = 1) in uvec4 words;
layout(location = 2) in vec4 uv_rect;

uniform mat3x2 transform;
// A bit for each slot that has a picture.
uniform uint filled_slots;

out vec2 uv;
flat out vec4 tint;
flat out uint flags;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 world = uintBitsToFloat(words.xy) + corner.x * edges.xy + corner.y * edges.zw;
    uv = mix(uv_rect.xy, uv_rect.zw, corner);
    tint = vec4(uvec4(words.z) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 255.0;
    flags = words.w;
    bool filled = (filled_slots >> (words.w & 31u) & 1u) != 0u;
    gl_Position = vec4(filled ? transform * vec3(world, 1.0) : vec2(2.0), 0.0, 1.0);
}
