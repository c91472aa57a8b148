#version 330 core
// Applies a Paint. Colours are premultiplied, so one blend mode both covers and adds light.

in vec2 local;
in vec2 texel;
in vec3 point;
flat in vec4 tint;
flat in vec4 effect;
flat in float gloominess;

uniform sampler2D atlas;
uniform vec3 darkness;

out vec4 pixel;

const vec3 TORCHLIGHT = vec3(1.2, 1.13, 1.0);
const vec3 SHADE = vec3(0.9, 0.95, 1.12);

float mottle(vec2 at) {
    return sin(at.x + 1.7 * sin(at.y * 1.3)) * sin(at.y + 1.9 * sin(at.x * 0.7));
}

void main() {
    float glow = effect.x, stone = effect.y, bare = effect.z, flash = effect.w;
    pixel = texture(atlas, texel, -0.7);

    if (stone > 0.0) {
        float grey = dot(pixel.rgb, vec3(0.35, 0.45, 0.2)) / max(pixel.a, 0.01);
        float shade = 0.17 + 0.62 * pow(grey, 0.6) + 0.035 * mottle(local * vec2(43.0, 57.0));
        float line = stone * 1.04 - 0.02 + 0.015 * sin(local.x * 45.0);
        vec3 rock = vec3(0.98, 0.98, 1.03) * shade * pixel.a;
        pixel.rgb = mix(rock, pixel.rgb, smoothstep(-0.008, 0.008, local.y - line));
    }
    if (bare > 0.0) {
        float reach = length(local - 0.5) * 1.4 + 0.13 * mottle(local * 19.0);
        pixel *= 1.0 - smoothstep(-0.06, 0.0, reach - (0.95 - 1.1 * bare));
    }

    pixel.rgb = mix(pixel.rgb * tint.rgb, vec3(pixel.a), flash);
    float away = smoothstep(0.05, 1.55, length((point - vec3(0.0, 0.9, 0.0)) / vec3(7.6, 6.4, 3.6)));
    pixel.rgb *= mix(vec3(1.0), mix(TORCHLIGHT, SHADE, away), min(2.0 * gloominess, 1.0));
    pixel.rgb = mix(pixel.rgb, darkness * pixel.a, min(away * gloominess, 1.0));
    pixel *= tint.a;
    pixel.a *= 1.0 - glow;
}
