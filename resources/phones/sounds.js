// A game's sounds. A browser allows them only after a touch, and a phone that cannot play them stays silent.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, AudioBuffer>} */
const loaded = new Map();

document.addEventListener("click", () => {
  speaker ??= new AudioContext();
  speaker.resume().catch(() => {});
});

/** @param {string} name as `Sound` in play/results.py */
export async function play(name) {
  if (speaker?.state !== "running") return;
  const buffer =
    loaded.get(name) ?? (await speaker.decodeAudioData(await (await fetch(`sound/${name}`)).arrayBuffer()));
  loaded.set(name, buffer);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}
