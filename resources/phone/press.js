// A press of a button. A browser sends no click for two touches that overlap, so a finger or a
// mouse counts when it is lifted, and a click only if it came from a key or a screen reader.

// In milliseconds: how long after a pointer is lifted its own click can come, and how long a finger
// has been down if it is only resting while another taps.
const ECHO = 700;
const RESTING = 400;

// Each pointer that is down on a button, with that button and the time.
const down = new Map();
let liftedAt = -ECHO;

export function onPress(node, action) {
  node.addEventListener("pointerdown", ({ button, pointerId, timeStamp }) => {
    down.forEach((other) => {
      other.resting = other.resting || timeStamp - other.timeStamp > RESTING;
    });
    down.set(pointerId, { node, timeStamp, resting: button !== 0 });
  });
  node.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    const press = down.get(pointerId);
    down.delete(pointerId);
    liftedAt = timeStamp;
    if (press && press.node === node && !press.resting && !node.disabled) {
      action();
    }
  });
  node.addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId));
  node.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - liftedAt > ECHO) {
      action();
    }
  });
}
