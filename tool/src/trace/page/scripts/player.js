// Moves through a run: stepping, scrubbing and playing.

import { byId, clamp, control, grouped } from "./dom.js";

export class Player {
  /**
   * @param {() => {current: number, length: number}} run the one on screen
   * @param {() => void} redraw
   */
  constructor(run, redraw) {
    this.run = run;
    this.redraw = redraw;
    /** The animation frame that is asked for, or 0 when paused. */
    this.frame = 0;
    control("scrub").oninput = () => this.go(control("scrub").valueAsNumber);
  }

  /** @param {number} position */
  go(position) {
    this.pause();
    this.run().current = clamp(position, 0, this.run().length - 1);
    this.redraw();
  }

  /** @param {number} steps */
  move(steps) {
    this.go(this.run().current + steps);
  }

  /** Moves by a twentieth of the run. @param {1 | -1} direction */
  leap(direction) {
    this.move(direction * Math.ceil(this.run().length / 20));
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    byId("play-name").textContent = "Play";
  }

  toggle() {
    if (this.frame) return this.pause();
    const run = this.run();
    if (run.current === run.length - 1) this.go(0);
    let [due, before] = [0, performance.now()];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and must not leap when it is shown again.
      due += (Math.min(now - before, 250) / 1000) * Number(control("speed").value);
      before = now;
      this.frame = requestAnimationFrame(tick);
      if (due < 1) return;
      run.current = Math.min(run.length - 1, run.current + Math.floor(due));
      due %= 1;
      if (run.current === run.length - 1) this.pause();
      this.redraw();
    };
    byId("play-name").textContent = "Pause";
    tick();
  }

  drawControls() {
    const { current, length } = this.run();
    control("scrub").max = `${length - 1}`;
    control("scrub").value = `${current}`;
    byId("position").textContent = `Step ${grouped(current + 1)} of ${grouped(length)}`;
  }
}
