import { byId } from "./dom";

const noticeDelayMs = 250;
const busyWorkers = new Set<object>();
let timer = 0;

export function showProgress(text: string): void {
  byId("busy-text").textContent = text;
}

/** Records whether a worker is busy. The notice with the Cancel button appears when any work has taken a while. */
export function setBusy(worker: object, isBusy: boolean): void {
  const wasIdle = busyWorkers.size === 0;
  if (isBusy) busyWorkers.add(worker);
  else busyWorkers.delete(worker);
  byId("stage").ariaBusy = String(busyWorkers.size > 0);
  if (busyWorkers.size === 0) {
    clearTimeout(timer);
    byId("busy").hidden = true;
    showProgress("Working…");
  } else if (wasIdle) {
    timer = window.setTimeout(() => (byId("busy").hidden = false), noticeDelayMs);
  }
}
