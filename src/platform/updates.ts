/** The service worker: a first install, and updates that wait until they are asked for. */

import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 10 * 60_000;

export interface UpdateListener {
  onReadyOffline(): void;
  onUpdateReady(): void;
  /** Another tab has applied the update. This page still runs, but is the old version. */
  onReplaced(): void;
}

export class Updates {
  isReady = false;
  private readonly workbox = new Workbox('./sw.js');
  private registration?: ServiceWorkerRegistration;
  private lastCheck = Date.now();
  private isApplying = false;

  constructor(private readonly listener: UpdateListener) {}

  async start(): Promise<void> {
    // Plain HTTP has no service workers.
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    let isFirstClaim = !serviceWorker.controller;
    serviceWorker.addEventListener('controllerchange', () => {
      if (this.isApplying) location.reload();
      else if (isFirstClaim) this.listener.onReadyOffline();
      else {
        this.isReady = true;
        this.listener.onReplaced();
      }
      isFirstClaim = false;
    });
    const registration = await this.workbox.register();
    this.registration = registration;
    // workbox-window stops listening after one late update, so this watches the registration.
    const follow = () =>
      registration?.installing?.addEventListener('statechange', () => this.look());
    registration?.addEventListener('updatefound', follow);
    follow();
    this.look();
    document.addEventListener('visibilitychange', () => document.hidden || this.check());
    addEventListener('online', () => this.check());
  }

  /** For an app that never leaves the foreground. Called between runs, it needs no timer. */
  checkIfDue(): void {
    if (Date.now() - this.lastCheck > CHECK_EVERY_MS) this.check();
  }

  apply(): void {
    this.isApplying = true;
    if (this.registration?.waiting) this.workbox.messageSkipWaiting();
    else location.reload();
  }

  private check(): void {
    this.lastCheck = Date.now();
    // With no network there is nothing to find. A first install that was cut off starts again.
    const checking = this.registration?.active
      ? this.workbox.update()
      : navigator.serviceWorker.register('./sw.js');
    checking.catch(() => {});
  }

  private look(): void {
    if (!this.registration?.waiting || !this.registration.active) return;
    this.isReady = true;
    this.listener.onUpdateReady();
  }
}
