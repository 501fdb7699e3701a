// The link to `nucifera test --web`, which leaves a job and a way to answer in the page before any script runs.

/** @type {Record<string, any>} */
const page = window;

/** The play test as JSON, if there is one. @type {string | undefined} */
export const job = page.__nuciferaJob;
/** @type {(message: string) => void} */
const answer = page.__nuciferaAnswer;
delete page.__nuciferaJob;
delete page.__nuciferaAnswer;

const { stringify } = JSON;

/** @param {'log' | 'picture' | 'finish'} kind @param {unknown[]} details */
export const tell = (kind, ...details) => answer(stringify([kind, ...details]));

/** @param {string} purpose @param {number} width @param {number} height @param {Uint8Array} pixels */
export function savePicture(purpose, width, height, pixels) {
    const STEP = 0x8000;
    let text = '';
    for (let at = 0; at < pixels.length; at += STEP) text += String.fromCharCode(...pixels.subarray(at, at + STEP));
    tell('picture', purpose, width, height, btoa(text));
}
