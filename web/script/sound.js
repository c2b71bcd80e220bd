// Queues the samples that the console makes.

const SAMPLE_RATE = 44100;
/** In seconds: how far ahead of the speaker sound is queued. */
const USUAL_LEAD = 0.06;
const SLOW_DEVICE_LEAD = 0.15;
const LONGEST_LEAD = 0.25;

/** @type {AudioContext | undefined} */
let speaker;
let soundEnd = 0;
let soundLead = USUAL_LEAD;
let isSounding = false;

/** A browser allows sound only after a gesture, and stops it for a call or in the background. */
function wakeSpeaker() {
  // Without this, an iPhone's silent switch mutes the game.
  if (!speaker && "audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "playback" });
  speaker ??= window.AudioContext && new AudioContext({ sampleRate: SAMPLE_RATE });
  if (speaker?.state !== "running") speaker?.resume().catch(() => {});
}

/** @param {Int16Array} samples */
function playSound(samples) {
  if (speaker?.state !== "running" || soundEnd > speaker.currentTime + LONGEST_LEAD) return;
  const wasSounding = isSounding;
  isSounding = samples.some((sample) => sample !== 0);
  const lateness = speaker.currentTime - soundEnd;
  if (lateness > 0) {
    if (!isSounding) return;
    // A short break within a sound means that the device is slow, so it gets a longer queue.
    if (wasSounding && lateness < LONGEST_LEAD) soundLead = SLOW_DEVICE_LEAD;
    soundEnd = Math.ceil((speaker.currentTime + soundLead) * SAMPLE_RATE) / SAMPLE_RATE;
  }
  const buffer = speaker.createBuffer(1, samples.length, SAMPLE_RATE);
  const levels = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++)
    levels[index] = (samples[index] ?? 0) / 32768;
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(soundEnd);
  soundEnd += buffer.duration;
}
