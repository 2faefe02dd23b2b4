// Mark a browser that lacks what the page needs, so that the page says so and starts nothing.
// Any browser must parse this, so it is a script of its own, and is built as ES5.

/** The newest features in use. They set the versions in tools/site/browsers.py. */
function isSupported() {
  return (
    window.CSS?.supports?.("selector(&)") && // nesting: Safari 16.5 and Chrome 112
    CSS.supports("selector(:has(+ *))") && // Firefox 121
    CSS.supports("color: color-mix(in srgb, red, red)") &&
    HTMLScriptElement.supports?.("importmap") &&
    "DecompressionStream" in window &&
    "WebAssembly" in window // which a setting such as Lockdown Mode takes away
  );
}

if (!isSupported()) document.documentElement.setAttribute("data-state", "unsupported");
