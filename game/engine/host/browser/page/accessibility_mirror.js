// The widget tree as transparent HTML, each element on its widget's rectangle.
const mirror = (() => {
  const root = document.getElementById("mirror");
  const TAGS = { button: "button", field: "input", title: "h1", heading: "h2", text: "p", status: "p" };
  const LEAVING_KEYS = { Enter: "enter", Escape: "escape", Tab: "tab", ArrowUp: "up", ArrowDown: "down" };
  const assists = [];
  let elements = new Map(), isFocusing = false, wantedFocus = null;

  function set(element, name, value) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  // The input does the editing, with the system's accents, paste and keyboard. The canvas shows it.
  function wireInput(input, key) {
    // Python counts whole characters, where JavaScript counts the halves of an emoji.
    const before = (index) => [...input.value.slice(0, index)].length;
    input.report = () => {
      const ends = [before(input.selectionStart), before(input.selectionEnd)];
      if (input.selectionDirection === "backward") ends.reverse();
      const state = JSON.stringify([input.value, ends]);
      if (state !== input.reported) assists.push(["edit", key, input.value, ...ends]);
      input.reported = state;
    };
    input.oninput = input.onselect = input.onkeyup = input.report;
    input.onfocus = () => isFocusing || assists.push(["focus", key]);
    // Its letters don't line up with those on the canvas, so the game places the caret.
    input.onclick = (event) => {
      if (event.detail !== 1 || input.selectionStart !== input.selectionEnd) return;
      input.report();
      const place = [event.clientX / innerWidth, event.clientY / innerHeight];
      assists.push(["down", ...place], ["up", ...place]);
    };
    // SDL would swallow these. It still hears keyup, or it would think that a key stayed down.
    input.onkeypress = (event) => event.stopPropagation();
    input.onkeydown = (event) => {
      event.stopPropagation();
      const name = event.key === "Tab" && event.shiftKey ? "backtab" : LEAVING_KEYS[event.key];
      if (!name || (event.isComposing && event.keyCode === 229)) return;
      event.preventDefault();
      if (event.repeat) return;
      assists.push(["key", name]);
      gestures.finish();
    };
    Object.assign(input, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  }

  function fill(input, label, { id, text, anchor, caret, limit, placeholder, kind }) {
    set(input, "aria-label", label);
    set(input, "placeholder", placeholder);
    set(input, "inputmode", kind === "url" ? "url" : "text");
    set(input, "autocapitalize", { text: "words", code: "characters", url: "none" }[kind]);
    set(input, "autocorrect", "off");
    set(input, "maxlength", limit);
    // Only what the game itself changed is written back: the player may have typed on since.
    if (input.shown === id) return;
    const units = (index) => [...text].slice(0, index).join("").length;
    Object.assign(input, { shown: id, value: text, reported: JSON.stringify([text, [anchor, caret]]) });
    const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)].map(units);
    input.setSelectionRange(start, end, caret < anchor ? "backward" : "forward");
  }

  function create({ key, role }) {
    const element = document.createElement(TAGS[role] ?? "div");
    if (role === "status" || role === "dialog") element.setAttribute("role", role);
    if (role === "button") {
      // Neither pointer nor keys reach these, so whatever does comes from assistive technology.
      element.onclick = () => {
        assists.push(["press", key]);
        gestures.finish();
      };
      element.onfocus = () => isFocusing || assists.push(["focus", key]);
    }
    if (role === "field") wireInput(element, key);
    return element;
  }

  function place(element, box) {
    if (element.placedAt?.every((share, i) => share === box[i])) return;
    const [left, top, width, height] = box.map((share) => 100 * share + "%");
    Object.assign(element.style, { left, top, width, height });
    element.placedAt = box;
  }

  // Elements are kept from one tree to the next: a screen reader loses its place in a new one.
  function update(parent, nodes, kept) {
    let focused = null;
    const children = nodes.map((node) => {
      const id = node.role + " " + node.key;
      const element = elements.get(id) ?? create(node);
      kept.set(id, element);
      place(element, node.box);
      if (node.field) {
        fill(element, node.text, node.field);
      } else if (node.role in TAGS) {
        if (element.textContent !== node.text) element.textContent = node.text;
      } else {
        set(element, "aria-label", node.text || null);
        focused = update(element, node.children, kept) ?? focused;
      }
      if (node.role === "button") {
        set(element, "aria-disabled", node.whyNot !== null);
        set(element, "aria-description", node.whyNot);
        set(element, "aria-pressed", node.chosen);
      }
      if (node.focused) focused = element;
      return element;
    });
    for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
    children.forEach((child, i) => {
      if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
    });
    return focused;
  }

  // The game handles these keys. Left alone, the browser would also click the focused element.
  for (const type of ["keydown", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (event.key === "Enter" || event.key === " ") event.preventDefault();
    });
  }
  document.addEventListener("selectionchange", () => document.activeElement?.report?.());

  // SDL never sees shortcuts, so undo and redo are passed on from here.
  addEventListener("keydown", (event) => {
    const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (name && isShortcut && event.target.tagName !== "INPUT") assists.push(["key", name]);
  }, true);

  function refocus(element) {
    isFocusing = true;
    if (element) element.focus({ preventScroll: true });
    else if (root.contains(document.activeElement)) document.activeElement.blur();
    isFocusing = false;
  }

  return {
    show(nodes) {
      const kept = new Map();
      wantedFocus = update(root, nodes, kept);
      elements = kept;
      refocus(wantedFocus);
    },
    restoreFocus() { refocus(wantedFocus); },
    refocus,
    takeAssists() { return assists.splice(0); },
  };
})();
