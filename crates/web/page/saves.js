// The browser's `localStorage`, for games in Rust. A browser may refuse any use of it.

/** @template T @param {() => T} use @param {(failure: Error) => T} otherwise */
function attempt(use, otherwise) {
    try {
        return use();
    } catch (failure) {
        return otherwise(/** @type {Error} */ (failure));
    }
}

export const saveImports = {
    saved: (/** @type {string} */ key) => attempt(() => localStorage.getItem(key), () => null),
    savedKeys: () => JSON.stringify(attempt(() => Object.keys(localStorage).sort(), () => [])),
    /** @param {string} key @param {string} [text] */
    save: (key, text) => attempt(
        () => /** @type {string | undefined} */ (void (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text))),
        failure => failure.message,
    ),
};
