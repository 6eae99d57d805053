// Plays the tones that the interface asks for.

import type { Tone } from "./bridge.ts";

const attackSeconds = 0.002;
const silence = 0.0001;

function sine(context: AudioContext) {
  const source = new OscillatorNode(context);
  return { source, output: source, pitch: source.frequency };
}

function noise(context: AudioContext) {
  const buffer = new AudioBuffer({ length: 2048, sampleRate: context.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 3 });
  return { source, output: source.connect(filter), pitch: filter.frequency };
}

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
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain, start + attackSeconds)
      .exponentialRampToValueAtTime(silence, end);
    const { source, output, pitch } = tone.isNoise ? noise(context) : sine(context);
    pitch.setValueAtTime(tone.hz, start).exponentialRampToValueAtTime(tone.endHz, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
    if (tone.vibrationMs) navigator.vibrate?.([0, tone.delayMs, tone.vibrationMs]);

    // A running context keeps the audio hardware awake.
    this.#sounding++;
    source.onended = () => {
      if (context === this.#context && --this.#sounding === 0) void context.suspend();
    };
  }
}
