// Touches bypass SDL, which follows only the first one and takes a cancelled touch for a release.
const touches = (() => {
  const ACTIONS = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "cancel" };
  const queue = [];

  for (const [type, action] of Object.entries(ACTIONS)) {
    addEventListener(type, (event) => {
      if (event.target.id !== "canvas") return;
      event.stopPropagation();
      // Or the browser would send the same tap again as a mouse's.
      if (event.cancelable) event.preventDefault();
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        queue.push([event.timeStamp, action, clientX / innerWidth, clientY / innerHeight, identifier]);
      }
      if (action === "up") gestures.finish();
    }, { capture: true, passive: false });
  }

  return {
    // Each with its age in seconds, so that a slow frame doesn't turn a tap into a hold.
    take() {
      const now = performance.now();
      return queue.splice(0).map(([time, ...touch]) => [...touch, Math.max(0, now - time) / 1000]);
    },
  };
})();
