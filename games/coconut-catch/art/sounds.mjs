// Each sound is a few plucked notes, summed.

export const SAMPLE_RATE = 22050;

/** @typedef {{ at: number, pitch: number, length: number, slide?: number }} Note Seconds, and semitones above middle C. */

/** @param {number} step @param {number} length @param {number[]} pitches @returns {Note[]} */
const tune = (step, length, ...pitches) => pitches.map((pitch, i) => ({ at: i * step, pitch, length }));

/** @type {Record<string, Note[]>} */
export const sounds = {
    start: tune(0.08, 0.3, 7, 12, 16, 19),
    catch: [{ at: 0, pitch: 0, length: 0.08, slide: 10 }, { at: 0.04, pitch: 19, length: 0.22 }],
    gold: tune(0.055, 0.35, 19, 24, 28, 31, 36),
    thud: [{ at: 0, pitch: -5, length: 0.22, slide: -16 }],
    ouch: [{ at: 0, pitch: 13, length: 0.35, slide: -20 }, { at: 0, pitch: 7, length: 0.35, slide: -20 }],
    over: tune(0.17, 0.5, 12, 7, 3, 0, -5),
};

/** Mono 16-bit samples with the ring of a marimba. @param {Note[]} notes */
export function synthesise(notes) {
    const mix = new Float32Array(Math.ceil(Math.max(...notes.map(({ at, length }) => at + length)) * SAMPLE_RATE) + 1);
    for (const { at, pitch, length, slide = 0 } of notes) {
        const first = Math.floor(at * SAMPLE_RATE), count = length * SAMPLE_RATE;
        for (let i = 0, phase = 0; i < count; i++) {
            const t = i / count, envelope = Math.min(1, i / 60) * (1 - t) ** 3;
            phase += 2 * Math.PI * 261.63 * 2 ** ((pitch + slide * t) / 12) / SAMPLE_RATE;
            mix[first + i] += envelope * (Math.sin(phase) + 0.35 * (1 - t) ** 6 * Math.sin(4 * phase));
        }
    }
    return Int16Array.from(mix, sample => Math.tanh(sample * 0.6) * 24000);
}
