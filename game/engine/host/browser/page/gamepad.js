// What is held on all the gamepads together. game/engine/host/gamepad.py turns it into keys.
const gamepads = (() => {
  const AT_REST = JSON.stringify([[], [0, 0]]);
  let hasOne = false, reported = AT_REST;
  // Asking any sooner throws in a frame that may not use gamepads.
  addEventListener("gamepadconnected", () => { hasOne = true; });

  return {
    // [buttons, stick] if they changed since the last call.
    takeChange() {
      if (!hasOne) return undefined;
      const pads = [...navigator.getGamepads()].filter(Boolean);
      const buttons = pads.flatMap((pad) => pad.buttons.flatMap((button, i) => button.pressed ? [i] : []));
      const stick = [0, 1].map((axis) => Math.round(10 * pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0)) / 10);
      const state = JSON.stringify([buttons, stick]);
      if (state === reported) return undefined;
      reported = state;
      return [buttons, stick];
    },
  };
})();
