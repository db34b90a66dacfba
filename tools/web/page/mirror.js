// The widget tree as transparent HTML, each element on its widget's rectangle.
const mirror = (() => {
  const root = document.getElementById("mirror");
  const TAGS = { button: "button", title: "h1", heading: "h2", text: "p", status: "p" };
  let elements = new Map(), assists = [], isFocusing = false;

  function set(element, name, value) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  function create({ key, role }) {
    const element = document.createElement(TAGS[role] ?? "div");
    if (role === "status" || role === "dialog") element.setAttribute("role", role);
    if (role === "button") {
      // Neither pointer nor keys reach these, so whatever does comes from assistive technology.
      element.onclick = () => assists.push(["press", key]);
      element.onfocus = () => isFocusing || assists.push(["focus", key]);
    }
    return element;
  }

  // Elements are kept from one tree to the next: a screen reader loses its place in a new one.
  function update(parent, nodes, kept) {
    let focused = null;
    const children = nodes.map((node) => {
      const id = node.role + " " + node.key;
      const element = elements.get(id) ?? create(node);
      kept.set(id, element);
      const [left, top, width, height] = node.box.map((share) => 100 * share + "%");
      Object.assign(element.style, { left, top, width, height });
      if (node.role in TAGS) {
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

  // The game handles these keys. Left alone, the browser would also click the focused twin.
  for (const type of ["keydown", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (event.key === "Enter" || event.key === " ") event.preventDefault();
    });
  }

  return {
    show(nodes) {
      const kept = new Map();
      const focused = update(root, nodes, kept);
      elements = kept;
      isFocusing = true;
      if (focused) focused.focus({ preventScroll: true });
      else if (root.contains(document.activeElement)) document.activeElement.blur();
      isFocusing = false;
    },
    takeAssists() { return assists.splice(0); },
  };
})();
