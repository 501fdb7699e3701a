// A browser cannot see that a dropped node's object also holds engine memory, which a page never gives back. So buffers
// that nothing touches stand for that memory, and bring the next full collection forward.

const OBJECTS_PER_BUFFER = 2048, BYTES_PER_BUFFER = 8 << 20, MOST_BUFFERS = 16;

/** A weak reference holds until a full collection. @type {WeakRef<ArrayBuffer>[]} */
const buffers = [];
let unweighed = 0;

/** @param {number} count How many more objects only the garbage collector can free. */
export function noteParked(count) {
    if ((unweighed += count) < OBJECTS_PER_BUFFER) return;
    unweighed = 0;
    if (buffers.push(new WeakRef(new ArrayBuffer(BYTES_PER_BUFFER))) > MOST_BUFFERS) buffers.shift();
}
