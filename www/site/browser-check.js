// Tells a visitor whose browser is too old, or whose download failed, instead of leaving them to wait. It
// is a classic script in the syntax of 2009, and the build gives it its messages.
/* global MESSAGES */
(function () {
  var tags = (location.hash.match(/[#&]lang=(\w\w)/) || []).slice(1);
  var language = tags
    .concat(navigator.languages || [navigator.language])
    .map(function (tag) {
      return tag.slice(0, 2).toLowerCase();
    })
    .concat("en")
    .filter(function (language) {
      return language in MESSAGES;
    })[0];

  // The last of these came with Safari 16.4, Chrome 111 and Firefox 125.
  var features = "(height: 1lh) and (color: color-mix(in srgb, red, red)) and selector(:has(a))";
  var isRecent =
    window.WebAssembly &&
    window.customElements &&
    window.Intl &&
    window.Intl.Segmenter &&
    CSS.supports(features);
  /** @type {"loading" | "tooOld" | "failed"} */
  var outcome = isRecent ? "loading" : "tooOld";

  function update() {
    var place = document.querySelector("hanoi-atlas > p");
    if (!place) return;
    place.setAttribute("lang", language);
    place.textContent = MESSAGES[language][outcome];
    var atlas = place.parentElement;
    if (outcome !== "tooOld" || !atlas || !atlas.parentNode) return;
    // Such a browser may still bring the element to half a life.
    atlas.parentNode.insertBefore(place, atlas);
    atlas.style.display = "none";
  }

  addEventListener(
    "error",
    function (event) {
      var isStarted = window.customElements && customElements.get("hanoi-atlas");
      if (isStarted || outcome === "tooOld") return;
      if (event.target === window || event.target instanceof HTMLScriptElement) outcome = "failed";
      update();
    },
    true
  );
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", update);
  else update();
})();
