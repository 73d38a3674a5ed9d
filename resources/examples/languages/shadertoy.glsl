void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    vec2 point = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float ripple = sin(12.0 * length(point) - iTime);
    vec3 water = texture(iChannel0, point + 0.02 * ripple).rgb;
    fragColor = vec4(water * (0.8 + 0.2 * ripple), 1.0);
}
