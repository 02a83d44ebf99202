import { part } from "./dom";

const patienceMs = 250;
const atWork = new Set<object>();
let timer = 0;

/** Records whether a worker is busy. The notice with the Cancel button appears when any work has taken a while. */
export function setBusy(worker: object, isBusy: boolean): void {
  const wasIdle = atWork.size === 0;
  if (isBusy) atWork.add(worker);
  else atWork.delete(worker);
  part("stage").ariaBusy = String(atWork.size > 0);
  if (atWork.size === 0) {
    clearTimeout(timer);
    part("busy").hidden = true;
  } else if (wasIdle) {
    timer = window.setTimeout(() => (part("busy").hidden = false), patienceMs);
  }
}
