// A drum roll, a swell and a fanfare, made of noise and plain waves. Each plays into `out`, from now.

/** @param {BaseAudioContext} audio @param {number} seconds @param {(time: number) => number} loudness */
function noise(audio, seconds, loudness) {
  const [source, rate] = [audio.createBufferSource(), audio.sampleRate];
  source.buffer = audio.createBuffer(1, Math.round(seconds * rate), rate);
  const samples = source.buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++)
    samples[place] = (Math.random() * 2 - 1) * loudness(place / rate);
  return source;
}

/** @param {BaseAudioContext} audio @param {BiquadFilterType} type @param {number} hertz */
function filter(audio, type, hertz) {
  const made = Object.assign(audio.createBiquadFilter(), { type });
  made.frequency.value = hertz;
  return made;
}

/** A volume that rises to its peak, holds, and dies away. @param {BaseAudioContext} audio @param {number} peak @param {number[]} times the start of each of those, and the end */
function envelope(audio, peak, [start, full, fading, end]) {
  const volume = audio.createGain();
  volume.gain.value = 0;
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, full);
  volume.gain.setValueAtTime(peak, fading).exponentialRampToValueAtTime(0.0005, end);
  return volume;
}

/** Gives the way to stop it. @param {AudioNode} out */
export function drumRoll(out) {
  const [audio, STROKES] = [out.context, 22];
  // Two hands never strike alike.
  const stroke = (/** @type {number} */ time) =>
    (Math.floor(time * STROKES) % 2 ? 0.75 : 1) * (0.25 + 0.75 * Math.exp(-((time * STROKES) % 1) * 3.5));
  const [roll, volume] = [Object.assign(noise(audio, 1, stroke), { loop: true }), audio.createGain()];
  volume.gain.setValueAtTime(0.12, audio.currentTime).linearRampToValueAtTime(0.4, audio.currentTime + 1.5);
  const [skin, body] = [filter(audio, "bandpass", 210), audio.createGain()];
  [skin.Q.value, body.gain.value] = [5, 7];
  roll.connect(skin).connect(body).connect(volume);
  roll
    .connect(filter(audio, "bandpass", 3200))
    .connect(volume)
    .connect(out);
  roll.start();
  return () => roll.stop();
}

/** @param {AudioNode} out @param {number} seconds */
export function swell(out, seconds) {
  const [audio, now] = [out.context, out.context.currentTime];
  const [hiss, sweep] = [noise(audio, seconds, (time) => 0.5 * (time / seconds) ** 2), filter(audio, "bandpass", 400)];
  sweep.frequency.setValueAtTime(400, now).exponentialRampToValueAtTime(7000, now + seconds);
  hiss.connect(sweep).connect(out);
  hiss.start();
}

/** Each chord's start and length in seconds, and its notes in semitones from middle C. @type {[number, number, number[]][]} */
const FANFARE = [
  [0, 0.11, [-5, 4, 7]],
  [0.15, 0.11, [0, 7, 12]],
  [0.3, 0.11, [4, 12, 16]],
  [0.45, 0.3, [-7, 9, 12, 17]],
  [0.82, 0.11, [-5, 7, 11, 14]],
  [0.97, 1.2, [-12, 0, 7, 12, 16, 19]],
];

/** @param {AudioNode} out @param {number} note @param {OscillatorType} type @param {number} peak @param {number[]} times */
function tone(out, note, type, peak, times) {
  const wave = Object.assign(out.context.createOscillator(), { type });
  wave.frequency.value = 261.63 * 2 ** (note / 12);
  wave.connect(envelope(out.context, peak, times)).connect(out);
  wave.start(times[0]);
  wave.stop(times[3]);
}

/** @param {AudioNode} out */
export function fanfare(out) {
  const [audio, now] = [out.context, out.context.currentTime];
  for (const [start, length, notes] of FANFARE) {
    const [at, horn] = [now + start, filter(audio, "lowpass", 700)];
    // Brass brightens as a note speaks.
    horn.frequency.setValueAtTime(700, at).linearRampToValueAtTime(3600, at + 0.07);
    horn.connect(out);
    const times = [at, at + 0.025, at + length, at + length * 1.6 + 0.08];
    for (const note of notes.flatMap((own) => [own - 0.05, own + 0.05])) tone(horn, note, "sawtooth", 0.045, times);
  }
  for (const at of [now, now + 0.97]) {
    const cymbal = noise(audio, 2, (time) => 0.16 * Math.exp(-2.6 * time));
    cymbal.connect(filter(audio, "highpass", 5000)).connect(out);
    cymbal.start(at);
    tone(out, -24, "sine", 0.3, [at, at + 0.005, at + 0.03, at + 0.7]);
  }
}

/** For the calm show: three soft bells. @param {AudioNode} out */
export function bells(out) {
  for (const [place, note] of [12, 16, 19].entries()) {
    const at = out.context.currentTime + place * 0.2;
    tone(out, note, "sine", 0.18, [at, at + 0.01, at + 0.02, at + 1.8]);
  }
}
