/** One sound that swells and dies away. Times are in seconds. */
export interface Note {
  /** Noise passes a band-pass filter at `hz`. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly hz: number;
  /** The pitch that it slides to. */
  readonly toHz?: number;
  readonly after?: number;
  readonly attack?: number;
  readonly length: number;
  readonly gain: number;
}

/** The frequency of a MIDI note: 69 is the A at 440 Hz, and each step is a semitone. */
export const pitch = (note: number) => 440 * 2 ** ((note - 69) / 12);

const SILENT = 0.0001;

let noise: AudioBuffer | undefined;

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function sourceOf(context: BaseAudioContext, { wave }: Note) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, tuned: source };
  }
  noise ??= noiseFor(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const tuned = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
  source.connect(tuned);
  return { source, tuned };
}

export function sound(output: AudioNode, time: number, note: Note): void {
  const { hz, toHz = hz, after = 0, attack = 0.005, length, gain } = note;
  const [start, end] = [time + after, time + after + length];
  const { source, tuned } = sourceOf(output.context, note);
  tuned.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .exponentialRampToValueAtTime(SILENT, end);
  tuned.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}
