// Sound. Effects are decoded whole, and music is streamed. Nothing can be heard until the player's first gesture.

/** A sound that is longer than this, in seconds, is streamed. */
const LONGEST_DECODED = 15;

/** By place in the catalog: decoded samples, or the address of a file to stream. @type {Map<number, AudioBuffer | string>} */
const clips = new Map();

/** @type {AudioContext | undefined} */
let context;

/** Play tests are silent, so they decode nothing. */
export const soundOptions = { isSilent: false };

/** @param {number} asset @param {Uint8Array<ArrayBuffer>} bytes @param {Uint8Array} records */
export async function decodeSound(asset, bytes, records) {
    if (soundOptions.isSilent || clips.has(asset)) return undefined;
    const isLong = JSON.parse(new TextDecoder().decode(records))[0].duration > LONGEST_DECODED;
    // A sound that this browser cannot decode is no reason not to play the game.
    const clip = isLong ? URL.createObjectURL(new Blob([bytes])) : await new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes.slice().buffer).catch(console.warn);
    if (clip) clips.set(asset, clip);
    return clip;
}

/** @typedef {{ paused: boolean, loop: boolean, volume: number, currentTime: number, ended: boolean, play(): Promise<void>, pause(): void }} Voice */

/** Decoded samples, played as an audio element is. @implements {Voice} */
class Effect {
    paused = true;
    ended = false;
    #loop = false;
    #offset = 0;
    #startedAt = 0;
    /** @type {AudioBufferSourceNode | undefined} */
    #source;
    #audio;
    #buffer;
    #gain;

    /** @param {AudioContext} audio @param {AudioBuffer} buffer */
    constructor(audio, buffer) {
        this.#audio = audio;
        this.#buffer = buffer;
        this.#gain = audio.createGain();
    }

    get volume() { return this.#gain.gain.value; }
    set volume(volume) { this.#gain.gain.value = volume; }

    get loop() { return this.#loop; }
    set loop(loop) {
        this.#loop = loop;
        if (this.#source) this.#source.loop = loop;
    }

    get currentTime() { return (this.#offset + (this.paused ? 0 : this.#audio.currentTime - this.#startedAt)) % this.#buffer.duration; }
    set currentTime(seconds) {
        const { paused } = this;
        this.pause();
        this.#offset = seconds;
        if (!paused) this.play();
    }

    async play() {
        if (!this.paused) return;
        const source = (this.#source = new AudioBufferSourceNode(this.#audio, { buffer: this.#buffer, loop: this.#loop }));
        source.onended = () => {
            this.ended = true;
            this.#gain.disconnect();
        };
        source.connect(this.#gain).connect(this.#audio.destination);
        source.start(0, this.#offset);
        [this.paused, this.#startedAt] = [false, this.#audio.currentTime];
    }

    pause() {
        if (this.paused || !this.#source) return;
        [this.#offset, this.paused, this.#source.onended] = [this.currentTime, true, null];
        this.#source.stop();
        this.#gain.disconnect();
    }
}

/** @type {Map<number, Voice>} */
const voices = new Map();
/** Streams that the browser would not start before a gesture. @type {Set<Voice>} */
const refused = new Set();
/** Effects that came before any gesture, each with when it would have ended. They are not saved up for it. @type {Map<number, number>} */
const unheard = new Map();

/** @param {Voice} voice */
const start = voice => voice.play().catch(failure => failure.name === 'NotAllowedError' && refused.add(voice));

export function unlockOnGesture() {
    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown']) {
        addEventListener(type, () => {
            if ((context ??= new AudioContext()).state !== 'running') context.resume();
            for (const voice of [...refused]) if (refused.delete(voice)) start(voice);
        }, { capture: true });
    }
}

/** @param {number} sound @param {(voice: Voice) => void} change */
function withVoice(sound, change) {
    const voice = voices.get(sound);
    if (voice) change(voice);
}

/** @param {Voice} voice */
function hold(voice) {
    refused.delete(voice);
    voice.pause();
}

export const soundImports = {
    /** @param {number} sound @param {number} asset @param {boolean} loop @param {number} volume */
    playSound(sound, asset, loop, volume) {
        const clip = clips.get(asset);
        if (!clip) return;
        const isLocked = context?.state !== 'running' && !navigator.userActivation?.hasBeenActive;
        if (typeof clip !== 'string' && isLocked && !loop) return void unheard.set(sound, performance.now() + clip.duration * 1000);
        const voice = typeof clip === 'string' ? new Audio(clip) : new Effect((context ??= new AudioContext()), clip);
        voices.set(sound, Object.assign(voice, { loop, volume }));
        start(voice);
    },
    pauseSound: (/** @type {number} */ sound, /** @type {boolean} */ paused) => withVoice(sound, paused ? hold : start),
    setSoundVolume: (/** @type {number} */ sound, /** @type {number} */ volume) => withVoice(sound, voice => (voice.volume = volume)),
    loopSound: (/** @type {number} */ sound, /** @type {boolean} */ loop) => withVoice(sound, voice => (voice.loop = loop)),
    seekSound: (/** @type {number} */ sound, /** @type {number} */ seconds) => withVoice(sound, voice => (voice.currentTime = seconds)),
    /** @param {number} sound */
    stopSound(sound) {
        withVoice(sound, hold);
        voices.delete(sound);
        unheard.delete(sound);
    },
    /** @param {number} sound */
    soundPosition(sound) {
        const voice = voices.get(sound);
        if (voice ? !voice.ended && !(/** @type {any} */ (voice).error) : performance.now() < (unheard.get(sound) ?? 0)) return voice?.currentTime ?? 0;
        soundImports.stopSound(sound);
        return -1;
    },
};
