#version 330 core
// One instance is one picture. The projection is the same as Camera.project.

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 up;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 effects;
layout(location = 5) in float gloom;
layout(location = 6) in vec4 region;

uniform vec2 origin;  // In clip space, as is unit.
uniform vec2 unit;
uniform float half_depth;
uniform float tilt;
uniform float recession;
uniform vec3 darkness;

const vec3 TORCHLIGHT = vec3(1.2, 1.13, 1.0);
const vec3 SHADE = vec3(0.9, 0.95, 1.12);

out vec2 local;
out vec2 texel;
out vec3 light;
out vec3 haze;
flat out float opacity;
flat out vec4 effect;

void main() {
    local = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = region.xy + local * region.zw;
    vec3 point = corner + local.x * across + local.y * up;
    opacity = colour.a;
    effect = effects;

    float away = smoothstep(0.05, 1.55, length((point - vec3(0.0, 0.9, 0.0)) / vec3(7.6, 6.4, 3.6)));
    float dimmed = away * gloom;
    light = colour.rgb * mix(vec3(1.0), mix(TORCHLIGHT, SHADE, away), min(2.0 * gloom, 1.0)) * (1.0 - dimmed);
    haze = darkness * dimmed;

    float depth = point.y + half_depth;
    float distance = 1.0 + depth * recession;
    gl_Position = vec4(origin * distance + unit * vec2(point.x, depth * tilt + point.z), 0.0, distance);
}
