// The page's own words, and the language that the game starts in. WORDS comes from the packer.
const language = (() => {
  const isKnown = (code) => code === "pt" || Object.hasOwn(WORDS, code ?? "");

  function stored() {
    try {
      return JSON.parse(localStorage.getItem("clareira:clareira.settings")).language;
    } catch {
      return null;
    }
  }

  const asked = new URLSearchParams(location.search).get("idioma")?.trim();
  let current = "pt";

  function use(code) {
    current = code;
    document.documentElement.lang = code === "pt" ? "pt-BR" : code.replace("_", "-");
  }
  use([asked, asked?.toLowerCase(), stored(), DEFAULTS.idioma, "pt"].find(isKnown));

  return {
    get current() { return current; },
    use,
    translated: (text) => WORDS[current]?.[text] ?? text,
  };
})();

const tr = (text, values = {}) => language.translated(text).replace(/\{(\w+)\}/g, (_, name) => values[name]);
