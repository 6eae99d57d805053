// Plays the tones that the interface asks for.

import type { Tone } from "./bridge.ts";

const attackSeconds = 0.005;
const silence = 0.0001;

export class Speaker {
  #context?: AudioContext;
  #sounding = 0;

  play(tones: Tone[]): void {
    // Before a gesture the browser would hold the tones back, and play them all at the first one.
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    this.#context ??= new AudioContext();
    void this.#context.resume();
    for (const tone of tones) this.#sound(this.#context, tone);
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
    this.#sounding = 0;
  }

  #sound(context: AudioContext, tone: Tone): void {
    const start = context.currentTime + tone.delayMs / 1000;
    const end = start + tone.lengthMs / 1000;
    const oscillator = new OscillatorNode(context);
    oscillator.frequency.setValueAtTime(tone.hz, start).exponentialRampToValueAtTime(tone.endHz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain, start + attackSeconds)
      .exponentialRampToValueAtTime(silence, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);

    // A running context keeps the audio hardware awake.
    this.#sounding++;
    oscillator.onended = () => {
      if (context === this.#context && --this.#sounding === 0) void context.suspend();
    };
  }
}
