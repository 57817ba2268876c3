// Tells a browser that can't run these pages so. It is written for the oldest of them.

(function () {
  function tell() {
    document.documentElement.className = "too-old";
  }
  if (!("noModule" in document.createElement("script")) || !("ReadableStream" in window) || !("globalThis" in window))
    tell();
  window.addEventListener("error", function (event) {
    if (/SyntaxError/.test(event.message) && /\/ui\//.test(event.filename)) tell();
  });
})();
