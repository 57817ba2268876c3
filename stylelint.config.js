// What iOS 14.0 and Chrome 80 (package.json's browserslist) can do without, or lack only in part.
const HARMLESS = [
  "css-appearance",
  "css-clip-path",
  "css-focus-visible",
  "css-gradients",
  "css-masks",
  "css-overflow",
  "css-sticky",
  "css-touch-action",
  "viewport-unit-variants", // Give dvh a fallback.
];

export default {
  extends: "stylelint-config-recommended",
  ignoreFiles: ["**/target/**"],
  overrides: [
    {
      files: ["web/common/base.css", "web/play.css", "web/room.css"],
      plugins: ["stylelint-no-unsupported-browser-features"],
      rules: {
        // It sees a flex gap only where the same rule has `display: flex`.
        "plugin/no-unsupported-browser-features": [true, { ignore: HARMLESS }],
        // It doesn't know these.
        "property-disallowed-list": ["aspect-ratio", "translate", "rotate", "scale"],
        "function-disallowed-list": ["color-mix", "light-dark"],
        "declaration-property-value-disallowed-list": { "/^overflow(-[xy])?$/": ["/clip/"] },
      },
    },
  ],
};
